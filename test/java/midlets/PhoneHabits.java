import java.io.*;
import java.util.*;

/** Where phones differ from HotSpot. Like a program that uses javax.*, it has no oracle. */
public class PhoneHabits {
  static void say(String text) {
    System.out.println(text);
  }

  static class Task extends TimerTask {
    final String name;

    Task(String name) {
      this.name = name;
    }

    public void run() {
      if (name == null) throw new IllegalStateException("broken");
      say(name + " at " + System.currentTimeMillis());
    }
  }

  static class LeakedTimers {
    public static void main(String[] args) {
      for (int count = 0; count < 3000; count++) {
        Task task = new Task("cancelled");
        new Timer().schedule(task, 60000);
        task.cancel();
      }
      say("all made");
    }
  }

  static class FailingTask {
    public static void main(String[] args) throws Exception {
      Timer timer = new Timer();
      timer.schedule(new Task(null), 10, 10);
      timer.schedule(new Task("next"), new Date(100));
      Thread.sleep(200);
      timer.schedule(new Task("later"), new Date(300));
    }
  }

  static class LocalTime {
    public static void main(String[] args) {
      Calendar calendar = Calendar.getInstance();
      say(calendar.get(Calendar.DATE) + " " + calendar.get(Calendar.HOUR_OF_DAY) + ":" + calendar.get(Calendar.MINUTE));
      say(new Date().toString());
      String[] ids = TimeZone.getAvailableIDs();
      for (int at = 0; at < ids.length; at++) say(ids[at] + " " + TimeZone.getTimeZone(ids[at]).getRawOffset());
      calendar.setTime(new Date(Long.MAX_VALUE));
      say("year " + calendar.get(Calendar.YEAR));
    }
  }

  /** Its year is the time in seconds. */
  static class OwnCalendar extends Calendar {
    protected void computeFields() {
      Thread.yield();
      fields[YEAR] = (int) (time / 1000);
    }

    protected void computeTime() {
      Thread.yield();
      time = isSet[YEAR] ? 1000L * get(YEAR) : -1;
    }

    public static void main(String[] args) {
      Calendar calendar = new OwnCalendar();
      calendar.setTime(new Date(5000));
      say(calendar.get(YEAR) + "");
      calendar.set(YEAR, 7);
      say(calendar.getTime().getTime() + " " + calendar.get(YEAR));
    }

    // The rest is for the compiler, whose Calendar has more.
    public void add(int field, int amount) {}
    public void roll(int field, boolean up) {}
    public int getMinimum(int field) { return 0; }
    public int getMaximum(int field) { return 0; }
    public int getGreatestMinimum(int field) { return 0; }
    public int getLeastMaximum(int field) { return 0; }
  }

  static class Scrambling {
    public static void main(String[] args) throws Exception {
      final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      new DataOutputStream(bytes) {
        public void write(int value) throws IOException {
          super.write(~value);
        }
      }.writeInt(1234);
      say(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())).readInt() + "");
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
        final InputStream source = new ByteArrayInputStream(bytes.toByteArray());

        public int read() throws IOException {
          return ~source.read() & 0xff;
        }
      };
      say(in.readInt() + "");
    }
  }

  static class Unbuffered {
    public static void main(String[] args) throws Exception {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      new OutputStreamWriter(bytes, "UTF-8").write("\u4e2dab");
      InputStream in = new ByteArrayInputStream(bytes.toByteArray());
      Reader reader = new InputStreamReader(in, "UTF-8");
      say(reader.read() + " " + in.available() + " " + reader.markSupported());
      reader.mark(9);
      say(reader.read() + " " + reader.read());
      reader.reset();
      say(reader.read() + " " + in.read());
    }
  }

  /** Counts 10,000 bytes, in pieces of up to 999. */
  public static class Counting extends InputStream {
    int count;

    public int read() {
      return count < 10000 ? count++ & 0xff : -1;
    }

    public int read(byte[] into, int offset, int length) throws IOException {
      Thread.yield();
      return super.read(into, offset, Math.min(length, 999));
    }

    public static void main(String[] args) {}
  }
}
