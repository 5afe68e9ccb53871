import javax.microedition.rms.*;

/** Its first run fills a store. Its second sorts what it finds there, and deletes it. */
public class ManyRecords implements RecordComparator {
  static final int COUNT = 10000;
  static int comparisons;

  static int valueOf(byte[] record) {
    return (record[0] & 0xff) << 8 | record[1] & 0xff;
  }

  public int compare(byte[] a, byte[] b) {
    comparisons++;
    return valueOf(a) < valueOf(b) ? PRECEDES : FOLLOWS;
  }

  public static void main(String[] arguments) throws Exception {
    RecordStore store = RecordStore.openRecordStore("many", true);
    if (store.getNumRecords() == 0) {
      for (int i = 0; i < COUNT; i++) {
        int value = i * 7919 % COUNT;
        store.addRecord(new byte[] {(byte) (value >> 8), (byte) value}, 0, 2);
      }
      return;
    }
    RecordEnumeration records = store.enumerateRecords(null, new ManyRecords(), true);
    int inOrder = 0;
    while (records.hasNextElement()) {
      int id = records.nextRecordId();
      if (valueOf(store.getRecord(id)) == inOrder) inOrder++;
      store.deleteRecord(id);
    }
    System.out.println(inOrder + " in order, next id " + store.getNextRecordID());
    System.out.println(comparisons / COUNT + " comparisons each");
  }
}
