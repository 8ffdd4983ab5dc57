#include "minado-jogador-humano.h"

#include "base/i18n.h"
#include "terminal/dialogue.h"

#include <locale.h>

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

  /* A program that never set its locale is in plain C, where "Fácil" would print as "F?cil". */
  gboolean is_plain = g_str_equal (setlocale (LC_CTYPE, NULL), "C");
  locale_t utf8 = is_plain ? newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL) : NULL;
  locale_t callers = uselocale (utf8);
  MinadoShape shape;

  if (minado_dialogue_ask_shape (&shape))
    {
      MinadoTerms terms =
          minado_terms_to_deal (&shape, MINADO_FIRST_MOVE_SAFE, minado_random_fresh_seed ());
      minado_dialogue_play (minado_game_new_on (&terms));
    }
  uselocale (callers);
  g_clear_pointer (&utf8, freelocale);
}
