package dev.variate.hostile;

import dev.variate.UniformSource;
import dev.variate.random.Pcg32;
import dev.variate.random.Sfc64;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Makes the arguments of one call. Most are plausible and arrays mostly agree in length, so that a
 * hostile value gets past the other checks. The same seed makes equal arguments again.
 */
final class Arguments {
  private static final double[] PLAUSIBLE = {0.25, 0.5, 0.75, 1, 2, 3.5};
  private static final double[] HOSTILE = {
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.MAX_VALUE,
    Float.MAX_VALUE,
    1e300,
    1e155,
    1e18,
    1e9,
    750,
    1,
    Math.nextDown(1.0),
    1e-9,
    1e-155,
    Double.MIN_NORMAL,
    Float.MIN_VALUE,
    Double.MIN_VALUE,
    0
  };

  private final Random random;
  private final List<Object> pool;
  private final boolean mayBeHuge;
  private final int length;
  private final double hostility;

  /**
   * @param pool objects to pass where a type of ours is wanted
   * @param mayBeHuge false where a huge integer would honestly ask for a huge array
   */
  Arguments(long seed, List<Object> pool, boolean mayBeHuge) {
    this.random = new Random(Sfc64.of(seed).bits64());
    this.pool = pool;
    this.mayBeHuge = mayBeHuge;
    length = 1 + random.nextInt(3);
    hostility = 0.3 * random.nextInt(3);
  }

  /** Returns an argument, or nothing if the pool has none of the type. */
  Optional<Object> of(Type generic) {
    Class<?> type = raw(generic);
    if (type.isPrimitive()) {
      return Optional.of(primitive(type));
    } else if (type.isEnum()) {
      return Optional.of(pick(List.of(type.getEnumConstants())));
    } else if (type.isArray()) {
      return array(type.getComponentType());
    } else if (type.isAssignableFrom(List.class) && generic instanceof ParameterizedType list) {
      return array(raw(list.getActualTypeArguments()[0]))
          .map(items -> new ArrayList<>(List.of((Object[]) items)));
    }
    List<Object> candidates = ready().stream().filter(type::isInstance).toList();
    if (candidates.isEmpty()) {
      candidates = pool.stream().filter(type::isInstance).toList();
    }
    return candidates.isEmpty() ? Optional.empty() : Optional.of(pick(candidates));
  }

  private List<Object> ready() {
    return List.of(
        Pcg32.of(1),
        Sfc64.of(1),
        (UniformSource) () -> 0,
        (UniformSource) () -> Math.nextDown(1.0),
        (DoubleUnaryOperator) Math::tanh,
        (DoubleBinaryOperator) Math::min,
        (IntToDoubleFunction) Math::tanh,
        "text",
        BigInteger.valueOf(integer()).shiftLeft(64),
        DoubleBuffer.allocate(length()),
        FloatBuffer.allocate(length()),
        ForkJoinPool.commonPool());
  }

  private Object primitive(Class<?> type) {
    if (type == boolean.class) {
      return random.nextBoolean();
    } else if (type == double.class) {
      return real();
    } else if (type == float.class) {
      return (float) real();
    } else if (type == long.class) {
      return mayBeHuge && isHostile()
          ? pick(List.of(Long.MIN_VALUE, Long.MAX_VALUE))
          : (long) integer();
    }
    return integer();
  }

  private double real() {
    if (!isHostile()) {
      return PLAUSIBLE[random.nextInt(PLAUSIBLE.length)];
    }
    return HOSTILE[random.nextInt(HOSTILE.length)] * (random.nextInt(3) == 0 ? -1 : 1);
  }

  private int integer() {
    if (!isHostile()) {
      return pick(List.of(0, 1, length, length));
    }
    return pick(
        mayBeHuge
            ? List.of(-1, Integer.MIN_VALUE, 1_000_000_000, Integer.MAX_VALUE)
            : List.of(-1, Integer.MIN_VALUE, 7));
  }

  private Optional<Object> array(Class<?> component) {
    int n = length();
    Object array = Array.newInstance(component, n);
    for (int i = 0; i < n; i++) {
      Optional<Object> element = of(component);
      if (element.isEmpty()) {
        return element;
      }
      Array.set(array, i, element.get());
    }
    if (random.nextBoolean()) {
      makeValid(array, n);
    }
    return Optional.of(array);
  }

  /** Chance seldom gives probabilities or a symmetric matrix. */
  private void makeValid(Object array, int n) {
    if (array instanceof double[] || array instanceof float[]) {
      int certain = random.nextInt(2 * n + 1);
      for (int i = 0; i < n; i++) {
        double prob = certain >= n ? 1.0 / n : i == certain ? 1 : 0;
        Array.set(array, i, array instanceof double[] ? (Object) prob : (Object) (float) prob);
      }
    } else if (array instanceof double[][] matrix) {
      boolean joint = random.nextBoolean();
      for (int i = 0; i < n; i++) {
        int row = i;
        matrix[i] =
            IntStream.range(0, n)
                .mapToDouble(j -> joint ? 1.0 / (n * n) : j == row ? real() : 0)
                .toArray();
      }
    }
  }

  private int length() {
    return isHostile() && random.nextBoolean() ? random.nextInt(5) : length;
  }

  private boolean isHostile() {
    return random.nextDouble() < hostility;
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  private static Class<?> raw(Type type) {
    return switch (type) {
      case ParameterizedType parameterized -> raw(parameterized.getRawType());
      case WildcardType wildcard -> raw(wildcard.getUpperBounds()[0]);
      case TypeVariable<?> variable -> raw(variable.getBounds()[0]);
      case GenericArrayType array -> raw(array.getGenericComponentType()).arrayType();
      default -> (Class<?>) type;
    };
  }
}
