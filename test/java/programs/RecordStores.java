import javax.microedition.rms.*;

public class RecordStores implements RecordFilter, RecordComparator, RecordListener {
  static String heard = "";

  static void check(String what, Object got, String wanted) {
    if (!wanted.equals(String.valueOf(got))) System.out.println("FAIL " + what + ": " + got);
  }

  static void check(String what, int got, int wanted) {
    check(what, "" + got, "" + wanted);
  }

  public boolean matches(byte[] record) { return record[0] != 0; }
  public int compare(byte[] a, byte[] b) { return a[0] < b[0] ? PRECEDES : a[0] > b[0] ? FOLLOWS : EQUIVALENT; }
  public void recordAdded(RecordStore store, int id) { heard += "+" + id; }
  public void recordChanged(RecordStore store, int id) { heard += "=" + id; }
  public void recordDeleted(RecordStore store, int id) { heard += "-" + id; }

  static int add(RecordStore store, int value) throws Exception {
    return store.addRecord(new byte[] {9, (byte) value}, 1, 1);
  }

  static void set(RecordStore store, int id, int value) throws Exception {
    store.setRecord(id, new byte[] {(byte) value}, 0, 1);
  }

  static String rest(RecordEnumeration records) throws Exception {
    String ids = "";
    while (records.hasNextElement()) ids += records.nextRecordId();
    return ids;
  }

  static void refused(String wanted, int attempt, RecordStore store, RecordEnumeration records) {
    String got = "nothing";
    try {
      switch (attempt) {
        case 0: RecordStore.openRecordStore("none", false); break;
        case 1: RecordStore.openRecordStore("", true); break;
        case 2: RecordStore.openRecordStore("new", true, 7, true); break;
        case 3: RecordStore.openRecordStore("plain", "Another", "Suite"); break;
        case 4: RecordStore.deleteRecordStore("plain"); break;
        case 5: store.getRecord(99); break;
        case 6: store.getRecord(1, new byte[1], 1); break;
        case 7: store.addRecord(new byte[1], 1, Integer.MAX_VALUE); break;
        case 8: store.addRecord(null, 0, 1); break;
        case 9: store.addRecord(new byte[store.getSizeAvailable()], 0, store.getSizeAvailable()); break;
        case 10: records.nextRecord(); break;
      }
    } catch (Exception error) {
      got = error.getClass().getName();
    }
    check("attempt " + attempt, got.substring(got.lastIndexOf('.') + 1), wanted + "Exception");
  }

  static void plain() throws Exception {
    check("no stores", RecordStore.listRecordStores(), "null");
    RecordStore store = RecordStore.openRecordStore("plain", true);
    check("one object", "" + (store == RecordStore.openRecordStore("plain", false)), "true");
    store.closeRecordStore();
    store.addRecordListener(new RecordStores());
    check("first id", add(store, -5), 1);
    store.getRecord(1)[0] = 0;
    check("a copy", store.getRecord(1)[0], -5);
    check("empty", store.getRecord(store.addRecord(null, 0, 0)), "null");
    store.deleteRecord(2);
    check("ids are not used again", add(store, 1), 3);
    set(store, 3, 7);
    byte[] buffer = new byte[3];
    check("into a buffer", store.getRecord(3, buffer, 2) + "," + buffer[2], "1,7");
    check("listener", heard, "+1+2-2+3=3");

    String[] names = {
      "RecordStoreNotFound", "IllegalArgument", "IllegalArgument", "RecordStoreNotFound", "RecordStore",
      "InvalidRecordID", "ArrayIndexOutOfBounds", "ArrayIndexOutOfBounds", "NullPointer",
    };
    for (int i = 0; i < names.length; i++) refused(names[i], i, store, null);
    check("only changes count", store.getVersion(), 5);

    RecordEnumeration records = store.enumerateRecords(null, null, false);
    store.closeRecordStore();
    refused("RecordStoreNotOpen", 5, store, null);
    refused("RecordStoreNotOpen", 10, store, records);
    check("closed", rest(records), "");
    store = RecordStore.openRecordStore("plain", false);
    check("kept", store.getNumRecords() + "," + store.getNextRecordID(), "2,4");
    store.closeRecordStore();
    check("listed", RecordStore.listRecordStores()[0], "plain");
    RecordStore.deleteRecordStore("plain");
    refused("RecordStoreNotFound", 4, null, null);
  }

  static void enumerations() throws Exception {
    RecordStores rules = new RecordStores();
    RecordStore store = RecordStore.openRecordStore("sorted", true);
    int[] values = {30, 0, 10, 30, 20};
    for (int i = 0; i < values.length; i++) add(store, values[i]);
    RecordEnumeration fixed = store.enumerateRecords(rules, rules, false);
    RecordEnumeration kept = store.enumerateRecords(rules, rules, true);
    check("by id", rest(store.enumerateRecords(null, null, false)), "12345");
    check("sorted", rest(fixed), "3514");
    refused("InvalidRecordID", 10, store, fixed);
    fixed.reset();
    check("backwards", fixed.previousRecordId() + "," + fixed.previousRecordId(), "4,1");

    check("first", kept.nextRecord()[0], 10);
    add(store, 5);
    add(store, 25);
    store.deleteRecord(5);
    set(store, 2, 40);
    set(store, 4, 15);
    set(store, 1, 0);
    check("kept updated", rest(kept), "472");
    check("not updated", fixed.numRecords(), 4);
    fixed.rebuild();
    check("rebuilt", rest(fixed), "63472");

    RecordEnumeration all = store.enumerateRecords(null, null, true);
    int met = 0;
    for (; all.hasNextElement() && met < 99; met++) set(store, all.nextRecordId(), 1);
    check("a loop that changes each meets each once", met, 6);
    for (all.reset(); all.hasNextElement(); ) store.deleteRecord(all.nextRecordId());
    check("a loop that deletes each", store.getNumRecords() + kept.numRecords(), 0);
    all.destroy();
    refused("IllegalState", 10, store, all);
    refused("RecordStoreFull", 9, store, null);
  }

  public static void main(String[] arguments) throws Exception {
    plain();
    enumerations();
    System.out.println("done");
  }
}
