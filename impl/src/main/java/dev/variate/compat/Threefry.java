package dev.variate.compat;

/** Threefry-2x32 with 20 rounds (Salmon, Moraes, Dror and Shaw 2011). */
final class Threefry {
  private static final int PARITY = 0x1BD11BDA;
  private static final int[] ROTATIONS = {13, 15, 26, 6, 17, 29, 16, 24};
  private static final int GROUPS = 5;

  private Threefry() {}

  /** Returns the two words for the counter (0, index), the first one high. */
  static long hash(int firstKey, int secondKey, int index) {
    int k0 = firstKey;
    int k1 = secondKey;
    int x0 = k0;
    int x1 = k1 + index;
    for (int group = 0; group < GROUPS; group++) {
      for (int round = 0; round < 4; round++) {
        x0 += x1;
        x1 = Integer.rotateLeft(x1, ROTATIONS[(4 * group + round) & 7]) ^ x0;
      }
      // Any two of the three key words give the third, so the schedule needs no array.
      int k2 = k0 ^ k1 ^ PARITY;
      k0 = k1;
      k1 = k2;
      x0 += k0;
      x1 += k1 + group + 1;
    }
    return (long) x0 << 32 | Integer.toUnsignedLong(x1);
  }
}
