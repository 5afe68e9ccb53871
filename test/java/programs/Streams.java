import java.io.*;

/** Byte and data streams, over the library's own and over a program's. */
public class Streams {
  static void say(String text) {
    System.out.println(text);
  }

  static String hex(byte[] bytes) {
    StringBuffer text = new StringBuffer();
    for (int at = 0; at < bytes.length; at++) text.append(Integer.toHexString(bytes[at] & 0xff | 0x100).substring(1));
    return text.toString();
  }

  /** Has only what it must, and may fail at its end. */
  static class Source extends InputStream {
    final byte[] bytes;
    final boolean fails;
    int at;

    Source(byte[] bytes, boolean fails) {
      this.bytes = bytes;
      this.fails = fails;
    }

    public int read() throws IOException {
      Thread.yield();
      if (at == bytes.length && fails) throw new InterruptedIOException("cut");
      return at < bytes.length ? bytes[at++] & 0xff : -1;
    }
  }

  /** Gives two bytes at a time. */
  static class Trickle extends ByteArrayInputStream {
    Trickle(byte[] bytes) {
      super(bytes);
    }

    public int read(byte[] into, int offset, int length) {
      Thread.yield();
      return super.read(into, offset, Math.min(2, length));
    }

    void seek(int place) {
      say(buf.length + " " + pos + " " + mark + " " + count);
      pos = place;
    }
  }

  static class Sink extends OutputStream {
    final ByteArrayOutputStream kept = new ByteArrayOutputStream(0);

    public void write(int value) {
      Thread.yield();
      kept.write(value);
    }

    public void flush() {
      say("flush");
    }

    public void close() {
      say("close");
    }
  }

  static class Open extends ByteArrayOutputStream {
    void drop() {
      say(buf.length + " " + count);
      buf[0] = 'H';
      count--;
    }
  }

  static class Wrapper extends DataInputStream {
    Wrapper(InputStream source) {
      super(source);
    }
  }

  static void writeAll(DataOutputStream out) throws IOException {
    out.writeBoolean(true);
    out.writeByte(-2);
    out.write(0x1fe);
    out.writeShort(-300);
    out.writeShort(0x1ff00);
    out.writeChar(0xffee);
    out.writeInt(0x89abcdef);
    out.writeLong(0xfedcba9886543210L);
    out.writeFloat(-1.5f);
    out.writeFloat(Float.NaN);
    out.writeDouble(0.1);
    out.writeDouble(Double.NaN);
    out.writeUTF("a\0\u00e9\u4e2d\ud83d");
    out.writeUTF("");
    out.writeChars("\ud83dz");
    ((OutputStream) out).write(new byte[] {1, 2, 3, 4, 5});
    out.write(new byte[] {6, 7, 8, 9}, 1, 3);
    ((OutputStream) out).close();
  }

  static void readAll(DataInputStream in) throws IOException {
    say(in.readBoolean() + " " + in.readByte() + " " + in.readUnsignedByte() + " " + in.readShort());
    say(in.readUnsignedShort() + " " + (int) in.readChar() + " " + in.readInt() + " " + in.readLong());
    say(in.readFloat() + " " + in.readFloat() + " " + in.readDouble() + " " + in.readDouble());
    say(in.readUTF().equals("a\0\u00e9\u4e2d\ud83d") + " " + DataInputStream.readUTF(in).length());
    // Or the compiler would name a superclass that phones do not have.
    InputStream plain = in;
    byte[] five = new byte[5];
    say(in.skipBytes(3) + " " + in.skipBytes(-1) + " " + plain.skip(1) + " " + plain.available() + " " + plain.markSupported());
    in.readFully(five);
    say(hex(five) + " " + in.read(five) + " " + hex(five) + " " + in.skipBytes(9) + " " + in.read(five, 1, 2) + " " + plain.read());
    in.readFully(five, 5, 0);
    plain.close();
  }

  static DataInputStream over(byte[] bytes) {
    return new DataInputStream(new ByteArrayInputStream(bytes));
  }

  static void misuse(int way) throws IOException {
    byte[] three = {0, 2, (byte) 0xc3};
    switch (way) {
      case 0: over(three).readInt(); break;
      case 1: over(three).readUTF(); break;
      case 2: over(new byte[] {0, 2, (byte) 0xc3, 0}).readUTF(); break;
      case 3: over(new byte[1]).readUTF(); break;
      case 4: over(three).readFully(new byte[4]); break;
      case 5: over(three).readFully(three, 2, 2); break;
      case 6: over(three).read(three, -1, 1); break;
      case 7: over(three).read(null); break;
      case 8: new DataInputStream(null).readShort(); break;
      case 9: new DataInputStream(new Source(three, false)).readLong(); break;
      case 10: new Source(three, false).reset(); break;
      case 11: new Source(three, false).read(three, 1, Integer.MAX_VALUE); break;
      case 12: new Source(new byte[0], true).read(three); break;
      case 13: new ByteArrayInputStream(three, -1, 2).read(); break;
      case 14: new ByteArrayInputStream(three, -1, 2).read(three); break;
      case 15: new ByteArrayOutputStream(-1); break;
      case 16: new ByteArrayOutputStream().write(three, 2, 2); break;
      case 17: new Sink().write(three, 0, -1); break;
      case 18: new DataOutputStream(null).writeInt(1); break;
      case 19: new DataOutputStream(new Sink()).writeUTF(new String(new char[40000])); break;
    }
  }

  public static void main(String[] args) throws Exception {
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    writeAll(new DataOutputStream(plain));
    Sink sink = new Sink();
    writeAll(new DataOutputStream(sink));
    byte[] bytes = plain.toByteArray();
    say(plain.size() + " " + hex(bytes) + " " + hex(sink.kept.toByteArray()).equals(hex(bytes)));

    readAll(over(bytes));
    readAll(new DataInputStream(over(bytes)));
    readAll(new DataInputStream(new Source(bytes, false)));
    readAll(new DataInputStream(new Trickle(bytes)));
    readAll(new Wrapper(new ByteArrayInputStream(bytes)));
    say("before the failure " + new Source(new byte[3], true).read(new byte[8]));

    InputStream part = new DataInputStream(new ByteArrayInputStream(bytes, 1, 4));
    say(part.read() + " " + part.skip(-5) + " " + part.available());
    part.reset();
    say(part.read() + " " + part.read());
    part.mark(0);
    say(part.skip(Long.MAX_VALUE) + " " + part.read());
    part.reset();
    say(part.read() + " " + new ByteArrayInputStream(bytes, 70, 999).available());
    Trickle trickle = new Trickle(bytes);
    trickle.seek(9);
    say(new DataInputStream(trickle).readInt() + "");
    trickle.seek(999);
    say(trickle.read() + "");

    Open open = new Open();
    open.write("hello!".getBytes());
    open.drop();
    say(open.toString());
    open.reset();
    say(open.size() + " " + new InterruptedIOException().bytesTransferred);

    InputStream file = new Streams().getClass().getResourceAsStream("/lines.txt");
    byte[] line = new byte[6];
    say(file.available() + " " + file.read(line) + " " + new String(line).trim() + " " + file.skip(2));
    say(new DataInputStream(file).readShort() + " " + file.read(new byte[99]) + " " + file.read());

    for (int way = 0; way <= 19; way++) {
      try {
        misuse(way);
        say(way + " passed");
      } catch (IndexOutOfBoundsException thrown) {
        say(way + " out of bounds");
      } catch (Exception thrown) {
        say(way + " " + thrown.getClass().getName() + " " + (thrown instanceof IOException));
      }
    }
  }
}
