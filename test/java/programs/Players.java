import java.io.*;
import javax.microedition.media.*;
import javax.microedition.media.control.*;

public class Players implements PlayerListener {
  /** Half a second. */
  static final byte[] TUNE = {ToneControl.VERSION, 1, ToneControl.C4, 16};
  static String heard = "";
  static long beganMs;

  static void check(String what, Object got, String wanted) {
    if (!wanted.equals(String.valueOf(got))) System.out.println("FAIL " + what + ": " + got);
  }

  /** Notes the event, when it came and its media time, in tenths of a second. */
  public void playerUpdate(Player player, String event, Object data) {
    heard += (event == END_OF_MEDIA ? "end" : event) + "@" + (System.currentTimeMillis() - beganMs) / 100;
    if (data instanceof Long) heard += "=" + ((Long) data).longValue() / 100000;
    heard += " ";
  }

  static void checkHeard(String what, long afterMs, String wanted) throws Exception {
    Thread.sleep(afterMs);
    check(what, heard.trim(), wanted);
    heard = "";
    beganMs = System.currentTimeMillis();
  }

  static void refused(String wanted, int attempt, Player player) {
    String got = "nothing";
    try {
      switch (attempt) {
        case 0: player.getControl("VolumeControl"); break;
        case 1: player.setLoopCount(0); break;
        case 2: ((ToneControl) player.getControl("ToneControl")).setSequence(new byte[] {1}); break;
        case 3: player.start(); break;
        case 4: Manager.createPlayer(new ByteArrayInputStream(new byte[9]), "audio/midi"); break;
        case 5: Manager.createPlayer(null, "audio/midi"); break;
        case 6: Manager.createPlayer("capture://audio"); break;
        case 7: Manager.playTone(128, 100, 100); break;
      }
    } catch (Exception error) {
      got = error.getClass().getName();
    }
    check("attempt " + attempt, got.substring(got.lastIndexOf('.') + 1), wanted + "Exception");
  }

  static void listened() throws Exception {
    Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
    refused("IllegalState", 0, player);
    player.realize();
    refused("IllegalArgument", 1, player);
    refused("IllegalArgument", 2, player);
    ((ToneControl) player.getControl("javax.microedition.media.control.ToneControl")).setSequence(TUNE);
    check("duration", "" + player.getDuration(), "500000");
    player.addPlayerListener(new Players());
    player.setLoopCount(2);
    checkHeard("nothing yet", 1, "");

    player.start();
    refused("IllegalState", 1, player);
    refused("IllegalState", 2, player);
    checkHeard("twice", 1500, "started@0=0 end@5=5 started@5=0 end@10=5");
    check("over", player.getState() + "," + player.getMediaTime(), "300,500000");

    player.setLoopCount(1);
    player.start();
    Thread.sleep(220);
    player.stop();
    Thread.sleep(1000);
    player.start();
    checkHeard("paused", 1000, "started@0=0 stopped@2=2 started@12=2 end@15=5");

    player.start();
    player.setMediaTime(380000);
    checkHeard("moved on", 1000, "started@0=0 end@1=5");

    VolumeControl volume = (VolumeControl) player.getControl("VolumeControl");
    check("volume", volume.setLevel(150) + "," + volume.setLevel(-1), "100,0");
    player.start();
    player.close();
    checkHeard("closed", 1000, "volumeChanged@0 started@0=0 stopped@0=0 closed@0");
    refused("IllegalState", 3, player);
  }

  static void polled() throws Exception {
    Player player = Manager.createPlayer(new InputStream() {
      int at;
      public int read() { return at < TUNE.length ? TUNE[at++] & 0xff : -1; }
    }, "audio/midi");
    player.setLoopCount(-1);
    player.start();
    Thread.sleep(60220);
    check("for ever", player.getState() + "," + player.getMediaTime() / 100000, "400,2");
    check("the bytes decide", player.getContentType(), "audio/x-tone-seq");
    player.deallocate();
    check("deallocated", player.getState() + "," + player.setMediaTime(Long.MAX_VALUE), "200,500000");
  }

  public static void main(String[] arguments) throws Exception {
    listened();
    polled();
    refused("Media", 4, null);
    refused("IllegalArgument", 5, null);
    refused("Media", 6, null);
    refused("IllegalArgument", 7, null);
    check("protocol", Manager.getSupportedProtocols("audio/x-tone-seq")[0], "device");
    System.out.println("done");
  }
}
