/* Products of matrices of floats, with the widest vectors that the build allows. */
#pragma once

#include <glib.h>

#if defined __AVX512F__
#define MINADO_LANES 16
#elif defined __AVX__
#define MINADO_LANES 8
#else
#define MINADO_LANES 4
#endif

typedef float MinadoLanes
    __attribute__ ((vector_size (sizeof (float) * MINADO_LANES), aligned (4), may_alias));

/* A product's rows and columns must be multiples of this. */
#define MINADO_MATRIX_BLOCK 32

/* The left side of a product. Swapping its steps transposes it. */
typedef struct
{
  const void *entries;
  int rows, depth;
  int row_step, depth_step;
} MinadoMatrix;

/* Adds @left times @right to @sums. Both of those have @width columns. */
void minado_matrix_multiply (void *sums, MinadoMatrix left, const void *right, int width);

/* Keeps a matrix's directions and makes them all about as strong: every singular value comes near
 * 1. It must have at least as many rows as columns. */
void minado_matrix_orthogonalise (float *entries, int rows, int cols);
