import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.media.control.ToneControl;

/** Tone sequences, one at a time. Each is pairs of a MIDI note and a length in 64ths. */
final class Tunes {
  static final byte[] TITLE = {
    69, 8, 72, 8, 76, 16, 74, 8, 72, 8, 74, 16, 76, 8, 79, 8, 81, 16, 79, 8, 74, 8, 76, 32
  };
  static final byte[] HOME = {72, 6, 76, 6, 79, 6, 81, 12, 79, 6, 81, 6, 86, 6, 84, 24};
  static final byte[] SLIP = {64, 4, 60, 4, 57, 4, 52, 12};
  static final byte[] LANTERN = {76, 4, 81, 4, 88, 10};
  static final byte[] BOUNCE = {55, 2, 62, 2, 67, 2, 74, 3};
  static final byte[] FIREFLY = {88, 1, 93, 3};
  static final byte[] JUMP = {64, 1, 69, 2};
  static final byte[] SPIN = {69, 1, 72, 1, 76, 2};
  private static final byte[] HEADER = {ToneControl.VERSION, 1, ToneControl.SET_VOLUME, 50};

  private Player player;

  void play(byte[] notes) {
    byte[] sequence = new byte[HEADER.length + notes.length];
    System.arraycopy(HEADER, 0, sequence, 0, HEADER.length);
    System.arraycopy(notes, 0, sequence, HEADER.length, notes.length);
    if (player != null) player.close();
    try {
      player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
      player.realize();
      ((ToneControl) player.getControl("ToneControl")).setSequence(sequence);
      player.start();
    } catch (Exception error) {
      // The game plays as well in silence.
    }
  }
}
