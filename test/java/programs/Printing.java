import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** PrintStream, over the console and over a program's own stream. */
public class Printing extends OutputStream {
  boolean isBroken;

  public void write(int value) throws IOException {
    if (isBroken) throw new IOException();
    System.out.print(Character.toUpperCase((char) value));
  }

  public void close() {
    System.out.println("closed");
  }

  public String toString() {
    System.out.print("asked ");
    return "object";
  }

  static void printAll(PrintStream out) throws IOException {
    char[] chars = {'a', 'b'};
    out.print(true); out.print('c'); out.print(1); out.print(2L); out.print(0.1f); out.print(0.2);
    out.print(chars); out.print((String) null); out.print((Object) null); out.println();
    out.println(false); out.println('c'); out.println(1); out.println(2L); out.println(0.1f); out.println(0.2);
    out.println(chars); out.println("text"); out.print(new Printing()); out.println(new Printing());
    out.write('w');
    out.write("xyz".getBytes(), 1, 1);
    out.write("!\n".getBytes());
    out.flush();
    System.out.println(out.checkError());
  }

  public static void main(String[] arguments) throws IOException {
    printAll(System.out);
    byte[] bytes = "\u4e2d\n".getBytes();
    for (int at = 0; at < bytes.length; at++) System.out.write(bytes[at]);

    Printing target = new Printing();
    PrintStream out = new PrintStream(target);
    printAll(out);
    target.isBroken = true;
    out.println("lost");
    System.out.println(out.checkError());

    out = new PrintStream(new Printing());
    out.close();
    out.close();
    System.out.println(out.checkError());
    out.print("lost");
    System.out.println(out.checkError());
  }
}
