import java.io.*;

/** Readers and writers in each encoding, a piece at a time, and a program's own. */
public class Readers {
  static final String TEXT = "A\u00e9\u0416\u4e2d\ud83d\ude00z\n";

  static void say(String text) {
    System.out.println(text);
  }

  static class Slow extends InputStream {
    final InputStream source;

    Slow(byte[] bytes) {
      source = new ByteArrayInputStream(bytes);
    }

    public int read() throws IOException {
      Thread.yield();
      return source.read();
    }

    public void close() {
      say("closed");
    }
  }

  static class Alphabet extends Reader {
    char next = 'a';

    public int read(char[] into, int offset, int length) {
      Thread.yield();
      if (next > 'z' || lock != this) return -1;
      into[offset] = next++;
      return 1;
    }

    public void close() {}
  }

  static class Echo extends Writer {
    Echo(Object lock) {
      super(lock);
    }

    public void write(char[] units, int offset, int length) {
      Thread.yield();
      say(lock + new String(units, offset, length));
    }

    public void flush() {}

    public void close() {}
  }

  static byte[] encode(String encoding) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Writer writer = new OutputStreamWriter(bytes, encoding);
    writer.write(TEXT, 0, 5);
    writer.write(TEXT.charAt(5));
    writer.write(TEXT.toCharArray(), 6, 2);
    writer.write("");
    writer.write(TEXT);
    writer.close();
    writer.close();
    return bytes.toByteArray();
  }

  static String drain(Reader reader, int size) throws IOException {
    StringBuffer text = new StringBuffer().append(reader.read()).append(' ');
    char[] piece = new char[size];
    for (int count; (count = reader.read(piece)) >= 0; ) {
      for (int at = 0; at < count; at++) text.append((int) piece[at]).append(' ');
    }
    return text.append(reader.read()).toString();
  }

  static void misuse(int way) throws IOException {
    Reader reader = new InputStreamReader(new Slow(new byte[2]));
    Writer writer = new OutputStreamWriter(new ByteArrayOutputStream());
    switch (way) {
      case 0: new InputStreamReader(new Slow(new byte[0]), "morse"); break;
      case 1: new OutputStreamWriter(new ByteArrayOutputStream(), "morse"); break;
      case 2: new InputStreamReader(null); break;
      case 3: reader.read(new char[2], 1, 2); break;
      case 4: reader.skip(-1); break;
      case 5: reader.mark(1); break;
      case 6: reader.reset(); break;
      case 7: reader.close(); reader.close(); reader.read(); break;
      case 8: writer.write("ab", 1, 2); break;
      case 9: writer.write(new char[2], -1, 1); break;
      case 10: writer.close(); writer.write('a'); break;
      case 11: new Alphabet().mark(1); break;
      case 12: new Echo(null); break;
    }
  }

  public static void main(String[] args) throws Exception {
    String[] encodings = {"UTF-8", "UTF-16", "UTF-16LE", "ISO-8859-1", "windows-1251", "GBK"};
    for (int at = 0; at < encodings.length; at++) {
      byte[] bytes = encode(encodings[at]);
      StringBuffer text = new StringBuffer(encodings[at]);
      for (int place = 0; place < bytes.length; place++) text.append(' ').append(bytes[place]);
      say(text.toString());
      say(drain(new InputStreamReader(new ByteArrayInputStream(bytes), encodings[at]), 100));
      say(drain(new InputStreamReader(new Slow(bytes), encodings[at]), 1));
    }
    say(drain(new InputStreamReader(new Slow(new byte[] {-1, -2, 65, 0, 66, 0}), "UTF-16"), 3));
    say(drain(new InputStreamReader(new Slow(new byte[] {65, -128, 66, -28, -72}), "UTF-8"), 3));

    Reader large = new InputStreamReader(new ByteArrayInputStream(new byte[20000]));
    say(large.ready() + " " + large.read(new char[9000]) + " " + large.skip(10000) + " " + large.skip(5000) + " " + large.ready());

    Reader alphabet = new Alphabet();
    say(alphabet.skip(20) + " " + alphabet.ready() + " " + alphabet.markSupported() + " " + drain(alphabet, 4));
    Writer echo = new Echo("> ");
    echo.write(0x10041);
    echo.write("whole");
    echo.write("a part", 2, 3);
    echo.write(new char[] {'o', 'k'});

    for (int way = 0; way <= 12; way++) {
      try {
        misuse(way);
        say(way + " passed");
      } catch (IndexOutOfBoundsException thrown) {
        say(way + " out of bounds");
      } catch (Exception thrown) {
        say(way + " " + thrown.getClass().getName());
      }
    }
  }
}
