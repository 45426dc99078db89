// A picture as a string, in records of two characters: a command, and a count from FILM_COUNTS.
//   A to P  Paint that many cells in one of the sixteen colours. A run may go on to the next row.
//   Q       Skip that many.
//   R       Has two base-36 digits in place of a count, and jumps to the start of that row.
#pragma once

#include <orrery/canvas.h>

enum { FILM_WIDTH = 160, FILM_HEIGHT = 120, FILM_HORIZON = 76, FILM_FRAMES = 6 };

#define FILM_DIGITS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define FILM_COUNTS FILM_DIGITS "abcdefghijklmnopqrstuvwxyz!#$%&()*+,-./:;<=>"

// Obeys the records that begin in the first `length` characters. Returns the cursor's last cell.
int mega_decode(canvas cells, const char *records, int length);
