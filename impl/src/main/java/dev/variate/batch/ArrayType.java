package dev.variate.batch;

import dev.variate.internal.Checks;

/** Moves one type of array to and from doubles, so that a kernel is written once for them all. */
interface ArrayType<A> {
  ArrayType<int[]> INTS =
      new ArrayType<>() {
        @Override
        public int length(int[] array) {
          return array.length;
        }

        @Override
        public Number get(int[] array, int index) {
          return array[index];
        }

        @Override
        public void read(int[] array, int start, double[] values, int n) {
          for (int i = 0; i < n; i++) {
            values[i] = array[start + i];
          }
        }

        @Override
        public void write(double[] values, int n, int[] array, int start) {
          for (int i = 0; i < n; i++) {
            array[start + i] = (int) values[i];
          }
        }
      };

  ArrayType<long[]> LONGS =
      new ArrayType<>() {
        @Override
        public int length(long[] array) {
          return array.length;
        }

        @Override
        public Number get(long[] array, int index) {
          return array[index];
        }

        @Override
        public void read(long[] array, int start, double[] values, int n) {
          for (int i = 0; i < n; i++) {
            values[i] = (double) array[start + i];
          }
        }

        @Override
        public void write(double[] values, int n, long[] array, int start) {
          for (int i = 0; i < n; i++) {
            array[start + i] = (long) values[i];
          }
        }
      };

  int length(A array);

  /** Returns an element as its own type, so that an error prints it as the caller would. */
  Number get(A array, int index);

  /** Copies n elements from {@code start} on to the front of {@code values}. */
  void read(A array, int start, double[] values, int n);

  /** Copies the first n values to the elements from {@code start} on. */
  void write(double[] values, int n, A array, int start);

  default void checkLength(String name, A array, int expected) {
    Checks.length(name, length(array), expected);
  }
}
