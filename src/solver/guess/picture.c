#include "solver/guess/picture.h"

#include <string.h>

MinadoPatch
minado_picture_patch (const MinadoPicture *self, int centre)
{
  static const gint8 cover[MINADO_N_CODES] = { 0, 5, 13, 9, 2, 9, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7 };
  const guint8 *here = self->codes + centre;
  int stride = self->stride;
  int falling = cover[here[stride + 1]] - cover[here[-stride - 1]];
  int rising = cover[here[1 - stride]] - cover[here[stride - 1]];
  int x = falling + rising + 2 * (cover[here[1]] - cover[here[-1]]);
  int y = falling - rising + 2 * (cover[here[stride]] - cover[here[-stride]]);
  int along_x = x < 0 ? -1 : 1, along_y = y < 0 ? -stride : stride;
  int down = ABS (x) > ABS (y) ? along_x : along_y;

  return (MinadoPatch){ (gint16)(centre - MINADO_PICTURE_MARGIN * (along_x + along_y)),
                        (gint16)(along_x + along_y - down), (gint16)down,
                        (gint16)(*here == MINADO_CODE_SAFE) };
}

int
minado_picture_list_centres (const MinadoPicture *self, guint16 centres[MINADO_MAX_PATCHES])
{
  G_STATIC_ASSERT (MINADO_CODE_SAFE == 4);
  int count = 0;

  /* Eight codes at a time, since few are centres. */
  for (int first = 0; first < self->size; first += 8)
    {
      guint64 codes;

      memcpy (&codes, self->codes + first, sizeof codes);
      codes = GUINT64_FROM_LE (codes);
      for (guint64 found = (codes | codes >> 1) & G_GUINT64_CONSTANT (0x0404040404040404);
           found && count < MINADO_MAX_PATCHES; found &= found - 1)
        centres[count++] = first + __builtin_ctzll (found) / 8;
    }
  return count;
}
