package dev.variate.batch;

/** An array type that holds parameters, with the scans that check them where they lie. */
interface RealType<A> extends ArrayType<A> {
  RealType<float[]> FLOATS =
      new RealType<>() {
        @Override
        public int length(float[] array) {
          return array.length;
        }

        @Override
        public Number get(float[] array, int index) {
          return array[index];
        }

        @Override
        public void read(float[] array, int start, double[] values, int n) {
          for (int i = 0; i < n; i++) {
            values[i] = array[start + i];
          }
        }

        @Override
        public void write(double[] values, int n, float[] array, int start) {
          for (int i = 0; i < n; i++) {
            array[start + i] = (float) values[i];
          }
        }

        @Override
        public double at(float[] array, int index) {
          return array[index];
        }

        @Override
        public double max(float[] array, int from, int to) {
          if (to - from < Extremes.MIN_LENGTH) {
            return Extremes.max(array, from, to);
          }
          try (Extremes extremes = Extremes.of(array, from, to)) {
            return extremes.max();
          }
        }

        @Override
        public long below(double floor, float[] array, int start, int n) {
          float rounded = (float) Math.max(floor, -Float.MAX_VALUE);
          long bits = -1;
          for (int i = start + n - 1; i >= start; i--) {
            bits = 2 * bits + (Float.floatToRawIntBits(array[i] - rounded) >>> 31);
          }
          return bits;
        }

        @Override
        public int firstOutside(float[] array, Rule rule) {
          if (array.length >= Extremes.MIN_LENGTH) {
            try (Extremes extremes = Extremes.of(array, 0, array.length)) {
              if (rule.accepts(extremes.min()) && rule.accepts(extremes.max())) {
                return -1;
              }
            }
          }
          float low = (float) Math.max(rule.low, 0);
          int mask = rule.low < 0 ? Integer.MAX_VALUE : -1;
          // One step inside each bound, since rounding to float may have moved it outwards.
          int first = Float.floatToRawIntBits(low) + (rule.low > 0 ? 1 : 0);
          int shift = Integer.MIN_VALUE - first;
          int limit = Float.floatToRawIntBits((float) rule.high) + shift;
          for (int i = 0; i < array.length; i++) {
            if ((Float.floatToRawIntBits(array[i]) & mask) + shift >= limit
                && !rule.accepts(array[i])) {
              return i;
            }
          }
          return -1;
        }
      };

  RealType<double[]> DOUBLES =
      new RealType<>() {
        @Override
        public int length(double[] array) {
          return array.length;
        }

        @Override
        public Number get(double[] array, int index) {
          return array[index];
        }

        @Override
        public void read(double[] array, int start, double[] values, int n) {
          System.arraycopy(array, start, values, 0, n);
        }

        @Override
        public void write(double[] values, int n, double[] array, int start) {
          System.arraycopy(values, 0, array, start, n);
        }

        @Override
        public double at(double[] array, int index) {
          return array[index];
        }

        @Override
        public double max(double[] array, int from, int to) {
          double max = Double.NEGATIVE_INFINITY;
          for (int i = from; i < to; i++) {
            max = Math.max(max, array[i]);
          }
          return max;
        }

        @Override
        public long below(double floor, double[] array, int start, int n) {
          long bits = -1;
          for (int i = start + n - 1; i >= start; i--) {
            bits = 2 * bits + Vectors.signBit(array[i] - floor);
          }
          return bits;
        }

        @Override
        public int firstOutside(double[] array, Rule rule) {
          for (int i = 0; i < array.length; i++) {
            if (!rule.accepts(array[i])) {
              return i;
            }
          }
          return -1;
        }
      };

  double at(A array, int index);

  /** Returns the greatest element of a range, or NaN if one is NaN. */
  double max(A array, int from, int to);

  /**
   * Returns a bit for each of up to 64 elements, set if it is below a finite floor as this type
   * rounds it. The spare bits are set too. A branch or a store for each element would be slower.
   */
  long below(double floor, A array, int start, int n);

  /**
   * Returns the first index that breaks the rule, or -1. Floats are screened by their bits, which
   * takes one comparison in place of two.
   */
  int firstOutside(A array, Rule rule);
}
