import java.io.ByteArrayInputStream;
import javax.microedition.lcdui.*;
import javax.microedition.media.*;
import javax.microedition.media.control.*;
import javax.microedition.midlet.MIDlet;

/** `1` loops four notes of a flute, half a second each. `2` stops, `3` beeps, `4` turns down and `5` seeks.
 * `6` and `7` start and end a note of the MIDI device. */
public class Jukebox extends MIDlet {
  static final byte[] TUNE = {
    'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1, 0, 96, 'M', 'T', 'r', 'k', 0, 0, 0, 32, 0, (byte) 0xc0, 73,
    0, (byte) 0x90, 69, 100, 96, 69, 0, 0, 73, 100, 96, 73, 0, 0, 76, 100, 96, 76, 0, 0, 81, 100, 96, 81, 0,
    0, (byte) 0xff, 0x2f, 0
  };
  Player player;

  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics g) {
        g.drawString("Jukebox", 0, 0, 0);
      }

      protected void keyPressed(int code) {
        try {
          obey(code);
        } catch (Exception e) {
          throw new RuntimeException(e.toString());
        }
      }
    });
  }

  void obey(int code) throws Exception {
    if (player == null) {
      player = Manager.createPlayer(new ByteArrayInputStream(TUNE), "audio/midi");
      player.setLoopCount(-1);
      player.realize();
    }
    if (code == '1') player.start();
    if (code == '2') player.stop();
    if (code == '3') Manager.playTone(81, 200, 100);
    if (code == '4') ((VolumeControl) player.getControl("VolumeControl")).setLevel(25);
    if (code == '5') player.setMediaTime(1500000);
    if (code == '6' || code == '7') {
      Player device = Manager.createPlayer(Manager.MIDI_DEVICE_LOCATOR);
      device.prefetch();
      MIDIControl midi = (MIDIControl) device.getControl("MIDIControl");
      midi.setProgram(1, -1, 73);
      midi.shortMidiEvent(MIDIControl.NOTE_ON | 1, 76, code == '6' ? 100 : 0);
    }
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}
}
