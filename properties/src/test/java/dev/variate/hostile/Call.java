package dev.variate.hostile;

import dev.variate.Generator;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A method with its receiver, which is null if it is static, and its arguments. */
record Call(Method method, Object receiver, List<Object> arguments) {
  static Optional<Call> of(Method method, Object receiver, Arguments source) {
    List<Object> arguments = new ArrayList<>();
    for (Type type : method.getGenericParameterTypes()) {
      source.of(type).ifPresent(arguments::add);
    }
    return Optional.of(new Call(method, receiver, arguments))
        .filter(call -> arguments.size() == method.getParameterCount());
  }

  /** Returns the result, or what was thrown. */
  Object run() {
    try {
      return method.invoke(receiver, arguments.toArray());
    } catch (InvocationTargetException thrown) {
      return thrown.getCause();
    } catch (IllegalAccessException e) {
      throw new LinkageError(toString(), e);
    }
  }

  /** Returns every number in a number or an array. */
  static DoubleStream numbers(Object value) {
    if (value != null && value.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(value))
          .mapToObj(i -> Array.get(value, i))
          .flatMapToDouble(Call::numbers);
    }
    return value instanceof Number number
        ? DoubleStream.of(number.doubleValue())
        : DoubleStream.empty();
  }

  static String show(Object value) {
    String bracketed =
        Arrays.deepToString(
            new Object[] {value instanceof Generator rng ? rng.saveState() : value});
    return bracketed.substring(1, bracketed.length() - 1);
  }

  /** Shows the state of the receiver and of every argument, so it also reveals any change. */
  @Override
  public String toString() {
    return (receiver == null ? method.getDeclaringClass().getSimpleName() : show(receiver))
        + "."
        + method.getName()
        + arguments.stream().map(Call::show).collect(Collectors.joining(", ", "(", ")"));
  }
}
