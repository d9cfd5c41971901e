package dev.variate.serial;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Damaged serial forms of one value. Class descriptors are kept aside, so that a form is short and
 * nearly all data.
 */
final class Damage {
  private static final double[] BAD_DOUBLES = {Double.NaN, -7, 0, Double.POSITIVE_INFINITY};

  /** Only the saved state of a Mersenne Twister is longer, and it goes on as it begins. */
  private static final int MAX_OFFSET = 600;

  private final List<ObjectStreamClass> descriptors = new ArrayList<>();
  private final List<byte[]> forms = new ArrayList<>();
  private int partsWritten;

  private Damage() {}

  /** Returns what can still be read once a number, an array's length or a reference is changed. */
  static List<Object> survivors(Object value) throws IOException {
    Damage damage = new Damage();
    byte[] intact = damage.write(value, -1, part -> part);
    int parts = damage.partsWritten;
    for (int at = 4; at < Math.min(intact.length, MAX_OFFSET); at++) {
      damage.overwrite(intact, at);
    }
    for (int part = 1; part < parts; part++) {

      damage.forms.add(damage.write(value, part, whole -> null));
      damage.forms.add(damage.write(value, part, whole -> resized(whole, -1)));
      damage.forms.add(damage.write(value, part, whole -> resized(whole, 1)));
    }
    return damage.forms.stream().flatMap(form -> damage.read(form).stream()).toList();
  }

  private void overwrite(byte[] intact, int at) {
    if (at + Integer.BYTES <= intact.length) {
      forms.add(ByteBuffer.wrap(intact.clone()).putInt(at, -7).array());
    }
    if (at + Double.BYTES <= intact.length) {
      for (double bad : BAD_DOUBLES) {
        forms.add(ByteBuffer.wrap(intact.clone()).putDouble(at, bad).array());
      }
    }
  }

  private static Object resized(Object part, int change) {
    if (!part.getClass().isArray()) {
      return part;
    }
    int length = Array.getLength(part);
    Object resized = Array.newInstance(part.getClass().getComponentType(), length + change);
    System.arraycopy(part, 0, resized, 0, Math.min(length, length + change));
    return resized;
  }

  private byte[] write(Object value, int part, UnaryOperator<Object> change) throws IOException {
    partsWritten = 0;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out =
        new ObjectOutputStream(bytes) {
          {
            enableReplaceObject(true);
          }

          @Override
          protected Object replaceObject(Object whole) {
            return partsWritten++ == part ? change.apply(whole) : whole;
          }

          @Override
          protected void writeClassDescriptor(ObjectStreamClass descriptor) throws IOException {
            if (!descriptors.contains(descriptor)) {
              descriptors.add(descriptor);
            }
            writeByte(descriptors.indexOf(descriptor));
          }
        }) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  private Optional<Object> read(byte[] form) {
    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(form)) {
          @Override
          protected ObjectStreamClass readClassDescriptor() throws IOException {
            return descriptors.get(readByte());
          }
        }) {
      in.setObjectInputFilter(ObjectInputFilter.Config.createFilter("maxarray=1000"));
      return Optional.ofNullable(in.readObject());
    } catch (IOException | ClassNotFoundException | RuntimeException refused) {
      return Optional.empty();
    }
  }
}
