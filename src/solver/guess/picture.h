/* A position as the value network sees its shape: a small code for each cell, and the 5×5 patches
 * around the cells on which the game turns. Changing either calls for a new network version. */
#pragma once

#include <glib.h>
#include <string.h>

#define MINADO_PICTURE_MARGIN 2
#define MINADO_PICTURE_MAX_SIZE (5 * (1024 + 4)) /* of a board with one row */
#define MINADO_PATCH_SIDE (2 * MINADO_PICTURE_MARGIN + 1)
#define MINADO_PATCH_CELLS (MINADO_PATCH_SIDE * MINADO_PATCH_SIDE)
#define MINADO_MAX_PATCHES 192

typedef enum
{
  MINADO_CODE_CLUE, /* or a safe cell that can teach nothing */
  MINADO_CODE_MINE,
  MINADO_CODE_WALL,
  MINADO_CODE_INTERIOR,

  /* Each of these is the centre of a patch. */
  MINADO_CODE_SAFE,
  MINADO_CODE_POCKET,   /* in the interior, but beside a mine or in a corner */
  MINADO_CODE_FRONTIER, /* the first of ten, by risk */
  MINADO_N_CODES = 16,
} MinadoCode;

typedef struct
{
  int stride;                                /* with a margin all around */
  int size;                                  /* rounded up to a multiple of 8, with walls */
  guint8 codes[MINADO_PICTURE_MAX_SIZE + 8]; /* it is read 8 at a time */
} MinadoPicture;

/* It is turned so that its covered side lies down and a little to the right. A shape then looks the
 * same whichever way it faces, and has to be learnt only once. */
typedef struct
{
  gint16 corner;      /* its first cell in the picture */
  gint16 right, down; /* the steps from there */
  gint16 is_safe;     /* its centre */
} MinadoPatch;

/* Lists the places of the patches' centres, and returns how many there are. */
int minado_picture_list_centres (const MinadoPicture *self, guint16 centres[MINADO_MAX_PATCHES]);

MinadoPatch minado_picture_patch (const MinadoPicture *self, int centre);

/* All 25 codes of a patch, two in a byte. No patch's key is all zeros. */
typedef struct
{
  guint64 above, below;
} MinadoPatchKey;

static inline guint64
minado_picture_read_row (const MinadoPicture *self, int middle)
{
  guint64 codes;

  memcpy (&codes, self->codes + middle - MINADO_PICTURE_MARGIN, sizeof codes);
  return GUINT64_FROM_LE (codes) & G_GUINT64_CONSTANT (0xffffffffff);
}

static inline MinadoPatchKey
minado_picture_key (const MinadoPicture *self, int centre)
{
  G_STATIC_ASSERT (MINADO_PATCH_SIDE == 5 && MINADO_N_CODES == 16);
  guint64 middle = minado_picture_read_row (self, centre);

  return (MinadoPatchKey){
    minado_picture_read_row (self, centre - 2 * self->stride)
        | minado_picture_read_row (self, centre - self->stride) << 4 | middle << 40,
    minado_picture_read_row (self, centre + 2 * self->stride)
        | minado_picture_read_row (self, centre + self->stride) << 4 | middle >> 24 << 40,
  };
}

static inline guint
minado_patch_key_hash (MinadoPatchKey key, int bits)
{
  return (key.above * 0x9e3779b97f4a7c15 + key.below * 0xc2b2ae3d27d4eb4f) >> (64 - bits);
}

static inline gboolean
minado_patch_key_equal (MinadoPatchKey a, MinadoPatchKey b)
{
  return a.above == b.above && a.below == b.below;
}

/* The steps keep clear of ½, ⅓, ¼ and ⅕, where rounding would decide. */
static inline MinadoCode
minado_code_for_risk (float risk)
{
  static const guint8 steps[33] = { 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7,
                                    7, 8, 8, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9 };

  return MINADO_CODE_FRONTIER + steps[(int)(risk * 32.5F)];
}
