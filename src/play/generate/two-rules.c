#include "play/generate/two-rules.h"

typedef enum
{
  BORDER,
  COVERED,
  FLAGGED,
  REVEALED,
} State;

typedef struct
{
  guint8 state;
  guint8 content; /* as in a layout */
  guint8 adj_cob;
  guint8 adj_sin;
} Square;

/* The squares are the cells inside a border, so that every one has eight neighbours. */
struct _MinadoTwoRules
{
  int cols;
  int around[8];
  Square *squares;
  int *trail; /* the squares uncovered or flagged, in order: both the queue and the undo log */
  int n_trail;
  int n_examined;
  int mines_left;
};

static int
square_of (const MinadoTwoRules *self, int cell)
{
  return cell + 2 * (cell / self->cols) + self->cols + 3;
}

static int
cell_of (const MinadoTwoRules *self, int square)
{
  return square - 2 * (square / (self->cols + 2) - 1) - self->cols - 3;
}

/* How many of three places in a line, centred on @index, lie among @count. */
static int
span (int index, int count)
{
  return 1 + (index > 0) + (index < count - 1);
}

MinadoTwoRules *
minado_two_rules_new (const MinadoLayout *layout)
{
  MinadoTwoRules *self = g_new (MinadoTwoRules, 1);
  int rows = layout->shape.rows;
  int cols = layout->shape.cols;
  int stride = cols + 2;

  *self = (MinadoTwoRules){
    .cols = cols,
    .around = { -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1 },
    .squares = g_new0 (Square, (rows + 2) * stride),
    .trail = g_new (int, minado_shape_cells (&layout->shape)),
    .mines_left = layout->shape.mines,
  };
  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++)
      self->squares[(row + 1) * stride + col + 1] = (Square){
        .state = COVERED,
        .content = layout->cells[row * cols + col],
        .adj_cob = (guint8)(span (row, rows) * span (col, cols) - 1),
      };
  return self;
}

void
minado_two_rules_free (MinadoTwoRules *self)
{
  g_free (self->squares);
  g_free (self->trail);
  g_free (self);
}

/* Counts a square as no longer covered (@change 1) or as covered again (-1). */
static void
recount (MinadoTwoRules *self, int square, int change)
{
  int flags = self->squares[square].state == FLAGGED ? change : 0;

  self->mines_left -= flags;
  for (int i = 0; i < 8; i++)
    {
      Square *neighbour = &self->squares[square + self->around[i]];

      neighbour->adj_cob -= change;
      neighbour->adj_sin += flags;
    }
}

static void
settle (MinadoTwoRules *self, int square, State state)
{
  self->squares[square].state = state;
  self->trail[self->n_trail++] = square;
  recount (self, square, 1);
}

void
minado_two_rules_give (MinadoTwoRules *self, int cell)
{
  int square = square_of (self, cell);

  if (self->squares[square].state == COVERED)
    settle (self, square, REVEALED);
}

void
minado_two_rules_give_revealed (MinadoTwoRules *self, const MinadoPosition *position)
{
  for (int cell = 0; cell < minado_shape_cells (&position->shape); cell++)
    if (!minado_position_is_covered (position, cell))
      minado_two_rules_give (self, cell);
}

static inline gboolean
has_rule (const Square *clue)
{
  return clue->adj_cob > 0
         && (clue->adj_sin == clue->content || clue->adj_cob + clue->adj_sin == clue->content);
}

static void
apply (MinadoTwoRules *self, int square, MinadoRuleStepFunc on_step, gpointer data)
{
  const Square *clue = &self->squares[square];
  MinadoRuleStep step = {
    .rule = clue->adj_sin == clue->content ? MINADO_RULE_SAFE : MINADO_RULE_MINES,
    .dica = clue->content,
    .adj_cob = clue->adj_cob,
    .adj_sin = clue->adj_sin,
  };
  int first = self->n_trail;

  for (int i = 0; i < 8; i++)
    if (self->squares[square + self->around[i]].state == COVERED)
      settle (self, square + self->around[i], step.rule == MINADO_RULE_SAFE ? REVEALED : FLAGGED);

  if (on_step == NULL)
    return;
  step.clue = cell_of (self, square);
  for (int i = 0; i < step.adj_cob; i++)
    step.cells[i] = cell_of (self, self->trail[first + i]);
  on_step (&step, data);
}

static inline void
examine (MinadoTwoRules *self, int square, MinadoRuleStepFunc on_step, gpointer data)
{
  if (self->squares[square].state == REVEALED && has_rule (&self->squares[square]))
    apply (self, square, on_step, data);
}

void
minado_two_rules_run (MinadoTwoRules *self, MinadoRuleStepFunc on_step, gpointer data)
{
  /* A rule can only start to apply at a square that changed, or beside one. */
  while (self->n_examined < self->n_trail)
    {
      int square = self->trail[self->n_examined++];

      examine (self, square, on_step, data);
      for (int i = 0; i < 8; i++)
        examine (self, square + self->around[i], on_step, data);
    }
}

int
minado_two_rules_mark (const MinadoTwoRules *self)
{
  return self->n_trail;
}

void
minado_two_rules_rewind (MinadoTwoRules *self, int mark)
{
  while (self->n_trail > mark)
    {
      int square = self->trail[--self->n_trail];

      recount (self, square, -1);
      self->squares[square].state = COVERED;
    }
  self->n_examined = mark;
}

int
minado_two_rules_mines_left (const MinadoTwoRules *self)
{
  return self->mines_left;
}

MinadoCell
minado_two_rules_shown (const MinadoTwoRules *self, int cell)
{
  const Square *square = &self->squares[square_of (self, cell)];

  if (square->state == REVEALED)
    return (MinadoCell)square->content;
  return square->state == FLAGGED ? MINADO_CELL_FLAGGED : MINADO_CELL_COVERED;
}

gboolean
minado_two_rules_would_apply (const MinadoTwoRules *self, int cell)
{
  return has_rule (&self->squares[square_of (self, cell)]);
}
