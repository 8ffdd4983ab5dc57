#include "app/board/pixel-art.h"

#include "app/board/glyphs.h"

#include <string.h>

#define GRID 16.0
#define ROWS 12

/* The numbers and the question mark, side by side. */
static const char *const figures[ROWS] = {
  "........ ........ ........ ........ ........ ........ ........ ........ ........",
  "...###.. .######. #######. ###..... ######## ..#####. ######## .######. .######.",
  "..####.. ######## ######## ###.###. ######## .######. ######## ######## ########",
  ".#####.. ##...### .....### ###.###. ###..... ###..... .....### ###..### ##...###",
  "...###.. .....### .....### ###.###. ###..... ###..... ....###. ###..### .....###",
  "...###.. ...####. ..#####. ###.###. #######. #######. ....###. .######. ...####.",
  "...###.. ..####.. ..###### ######## ######## ######## ...###.. .######. ..###...",
  "...###.. .###.... .....### ######## .....### ###..### ...###.. ###..### ..###...",
  "...###.. ###..... .....### ....###. .....### ###..### ..###... ###..### ........",
  ".####### ######## ######## ....###. ######## ######## ..###... ######## ..###...",
  ".####### ######## #######. ....###. #######. .######. ..###... .######. ..###...",
  "........ ........ ........ ........ ........ ........ ........ ........ ........",
};

/* The flag and the mine. */
/* clang-format off */
static const char *const pictures[ROWS] = {
  "............ .....##.....",
  "...##oo..... .#...##...#.",
  "...##oooo... ..#.####.#..",
  "...##oooooo. ...######...",
  "...##oooooo. ..##oo####..",
  "...##oooo... ####oo######",
  "...##oo..... ############",
  "...##....... ..########..",
  "...##....... ...######...",
  "..####...... ..#.####.#..",
  ".######..... .#...##...#.",
  "............ .....##.....",
};
/* clang-format on */

/* Fills the @ink pixels of one picture of a sheet, centred. */
static void
fill (cairo_t *cr, const char *const sheet[ROWS], int index, char ink, guint32 colour)
{
  int width = (int)strcspn (sheet[0], " ");

  for (int y = 0; y < ROWS; y++)
    for (int x = 0; x < width; x++)
      if (sheet[y][index * (width + 1) + x] == ink)
        cairo_rectangle (cr, 0.5 + (x - width / 2.0) / GRID, 0.5 + (y - ROWS / 2.0) / GRID,
                         1 / GRID, 1 / GRID);
  minado_glyph_fill (cr, colour);
}

void
minado_pixel_number (cairo_t *cr, int number, guint32 colour)
{
  fill (cr, figures, number - 1, '#', colour);
}

void
minado_pixel_question (cairo_t *cr, guint32 colour)
{
  fill (cr, figures, 8, '#', colour);
}

void
minado_pixel_flag (cairo_t *cr, guint32 cloth, guint32 pole)
{
  fill (cr, pictures, 0, 'o', cloth);
  fill (cr, pictures, 0, '#', pole);
}

void
minado_pixel_mine (cairo_t *cr, guint32 body, guint32 glint)
{
  fill (cr, pictures, 1, '#', body);
  fill (cr, pictures, 1, 'o', glint);
}
