import javax.microedition.rms.RecordStore;

/** The best score of each night, in one record. A night with a score has been won. */
final class Progress {
  private static final String STORE = "progress";
  private static final int RECORD = 1;

  private final byte[] scores = new byte[2 * Level.COUNT];

  Progress() {
    try {
      RecordStore store = RecordStore.openRecordStore(STORE, true);
      if (store.getNumRecords() > 0) store.getRecord(RECORD, scores, 0);
      store.closeRecordStore();
    } catch (Exception error) {
      System.out.println("Progress was not read: " + error);
    }
  }

  int bestOf(int night) {
    return (scores[2 * night] & 0xff) << 8 | scores[2 * night + 1] & 0xff;
  }

  int lastOpenNight() {
    int night = 0;
    while (night < Level.COUNT - 1 && bestOf(night) > 0) night++;
    return night;
  }

  void noteWin(int night, int score) {
    if (score <= bestOf(night)) return;
    scores[2 * night] = (byte) (score >> 8);
    scores[2 * night + 1] = (byte) score;
    try {
      RecordStore store = RecordStore.openRecordStore(STORE, true);
      if (store.getNumRecords() > 0) store.setRecord(RECORD, scores, 0, scores.length);
      else store.addRecord(scores, 0, scores.length);
      store.closeRecordStore();
    } catch (Exception error) {
      System.out.println("Progress was not saved: " + error);
    }
  }
}
