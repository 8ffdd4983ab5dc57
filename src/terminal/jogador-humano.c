#include "minado-jogador-humano.h"

#include "core/i18n.h"
#include "terminal/dialogue.h"

/**
 * MinadoJogadorHumano:
 *
 * A person who plays at the keyboard, in a terminal.
 */
struct _MinadoJogadorHumano
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (MinadoJogadorHumano, minado_jogador_humano, G_TYPE_OBJECT)

static void
minado_jogador_humano_class_init (MinadoJogadorHumanoClass *klass)
{
  minado_i18n_bind ();
}

static void
minado_jogador_humano_init (MinadoJogadorHumano *self)
{
}

MinadoJogadorHumano *
minado_jogador_humano_new (void)
{
  return g_object_new (MINADO_TYPE_JOGADOR_HUMANO, NULL);
}

void
minado_jogador_humano_inicia_jogo (MinadoJogadorHumano *self)
{
  g_return_if_fail (MINADO_IS_JOGADOR_HUMANO (self));

  MinadoShape shape;
  if (minado_dialogue_ask_shape (&shape))
    minado_dialogue_play_new (&shape, MINADO_FIRST_MOVE_SAFE, minado_random_fresh_seed ());
}
