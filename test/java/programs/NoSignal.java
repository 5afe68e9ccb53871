import javax.microedition.io.*;
import javax.microedition.pki.*;

public class NoSignal {
  static void check(String what, boolean isRight) {
    if (!isRight) System.out.println("FAIL " + what);
  }

  static Exception thrownBy(int attempt) {
    try {
      switch (attempt) {
        case 0: Connector.open("http://scores.invalid/"); break;
        case 1: Connector.open("sms://0", Connector.WRITE, true); break;
        case 2: Connector.openDataInputStream("file:///scores"); break;
        case 3: PushRegistry.registerAlarm("NoSignal", 1); break;
        case 4: Connector.open(null); break;
        case 5: Connector.open("scores"); break;
        case 6: Connector.open("sms://0", 9); break;
      }
      return null;
    } catch (Exception error) {
      return error;
    }
  }

  public static void main(String[] arguments) {
    for (int i = 0; i < 4; i++) check("attempt " + i, thrownBy(i) instanceof ConnectionNotFoundException);
    for (int i = 4; i < 7; i++) check("attempt " + i, thrownBy(i) instanceof IllegalArgumentException);
    check("nothing is registered", PushRegistry.listConnections(false).length == 0);
    CertificateException error = new CertificateException("old", null, CertificateException.EXPIRED);
    check("a reason", error.getReason() == 3 && error.getMessage() == "old");
    System.out.println("done");
  }
}
