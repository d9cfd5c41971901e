package dev.variate.batch;

import dev.variate.internal.Floats;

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
          Floats.widen(array, start, values, n);
        }

        @Override
        public void write(double[] values, int n, float[] array, int start) {
          Floats.narrow(values, n, array, start);
        }

        @Override
        public double at(float[] array, int index) {
          return array[index];
        }

        @Override
        public double max(float[] array, int from, int to) {
          return Maxima.of(array, from, to);
        }

        @Override
        public void subtract(float[] a, float[] b, int start, double[] differences, int n) {
          for (int i = 0; i < n; i++) {
            differences[i] = (double) a[start + i] - b[start + i];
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
          float low = rule.firstFloat;
          float high = rule.lastFloat;
          if (!Screen.clears(array, low, high)) {
            for (int i = 0; i < array.length; i++) {
              if (!(array[i] >= low && array[i] <= high) && !rule.accepts(array[i])) {
                return i;
              }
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
        public void subtract(double[] a, double[] b, int start, double[] differences, int n) {
          for (int i = 0; i < n; i++) {
            differences[i] = a[start + i] - b[start + i];
          }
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

  /** Reads n differences from an index on, in double. */
  void subtract(A a, A b, int start, double[] differences, int n);

  /** Returns the greatest element of a range, or NaN if one is NaN. */
  double max(A array, int from, int to);

  /**
   * Returns a bit for each of up to 64 elements, set if it is below a finite floor as this type
   * rounds it. The spare bits are set too. A branch or a store for each element would be slower.
   */
  long below(double floor, A array, int start, int n);

  /** Returns the first index that breaks the rule, or -1. */
  int firstOutside(A array, Rule rule);
}
