import java.io.UnsupportedEncodingException;

/** Strings to bytes and back. */
public class Encodings {
  static final String[] NAMES = {
    "UTF-8", "utf8", "UTF-16", "UTF-16BE", "UTF-16LE", "UnicodeBigUnmarked", "ISO-8859-1", "ISO8859_1",
    "US-ASCII", "GBK", "gb2312", "windows-1251", "Cp1251", "Cp1252", "windows-1252", "ISO-8859-15",
    "UnicodeLittle", "no-such-encoding",
  };
  static final String TEXT = "a\0\u0416\u0451\u00a7\u4e2d\u6587\ud83d\ude00~";

  static void showDecoded(String hex, String encoding) throws Exception {
    byte[] bytes = new byte[hex.length() / 2];
    for (int at = 0; at < bytes.length; at++)
      bytes[at] = (byte) Integer.parseInt(hex.substring(2 * at, 2 * at + 2), 16);
    String text = new String(bytes, encoding);
    for (int at = 0; at < text.length(); at++) System.out.print(Integer.toHexString(text.charAt(at)) + " ");
    System.out.println();
  }

  static String hexOf(byte[] bytes) {
    String hex = "";
    for (int at = 0; at < bytes.length; at++) hex += Integer.toHexString(bytes[at] & 255 | 256).substring(1);
    return hex;
  }

  public static void main(String[] arguments) throws Exception {
    for (int at = 0; at < NAMES.length; at++) {
      try {
        String hex = hexOf(TEXT.getBytes(NAMES[at]));
        System.out.print(NAMES[at] + " " + hex + " " + "".getBytes(NAMES[at]).length + " ");
        showDecoded(hex, NAMES[at]);
      } catch (UnsupportedEncodingException error) {
        System.out.println(error);
      }
    }
    showDecoded("efbbbf61ff62e4b8", "UTF-8");
    showDecoded("fffe6100", "UTF-16");
    showDecoded("006100", "UTF-16");
    showDecoded("feff0061", "UTF-16BE");
    showDecoded("809fff", "ISO-8859-1");
    showDecoded("809fa4", "Cp1252");
    showDecoded("a4bd", "ISO8859_15");
    showDecoded("6100", "UnicodeLittle");
    showDecoded("6180", "US-ASCII");
    showDecoded("814061d6", "GBK");
    System.out.println(hexOf("\ud800a".getBytes("UTF-8")) + " " + hexOf("\u3000\ufffd".getBytes("GBK")));
    byte[] bytes = "abcd".getBytes();
    System.out.println(new String(bytes) + new String(bytes, 1, 2) + new String(bytes, 2, 2, "UTF-16LE"));
  }
}
