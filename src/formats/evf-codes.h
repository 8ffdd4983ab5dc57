/* What the reader and the writer of EVF share. */
#pragma once

#define EVF_OWN_PROGRAM "Minado " /* and its version */
#define EVF_NEWEST_VERSION 4
#define EVF_SMALLEST_CELL_SIZE 5

typedef enum
{
  EVF_SUMMARY_WON = 0x80,
  EVF_SUMMARY_OFFICIAL = 0x40,
  EVF_SUMMARY_FAIR = 0x20,
  EVF_SUMMARY_NO_FLAGS = 0x10,
  EVF_SUMMARY_CONVERTED = 0x08,
} EvfSummary;

typedef enum
{
  CODE_END = 0, /* before version 4, a checksum follows */
  CODE_MOTION,
  CODE_LEFT_PRESS,
  CODE_LEFT_RELEASE,
  CODE_RIGHT_PRESS,
  CODE_RIGHT_RELEASE,
  CODE_MIDDLE_PRESS,
  CODE_MIDDLE_RELEASE,
  CODE_PREFLAG,
  CODE_SECOND_PRESS,
  CODE_LEFT_TOGGLE,
  CODE_RIGHT_TOGGLE,
  CODE_MIDDLE_TOGGLE,
  CODE_END_UNCHECKED = 255, /* before version 4 */
  CODE_PAUSE = 255,         /* in version 4 */
} EvfCode;
