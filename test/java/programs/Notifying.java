/** A notification is not lost to an interrupt. */
public class Notifying extends Thread {
  static final Object LOCK = new Object();
  static boolean isWaiting;

  public void run() {
    try {
      synchronized (LOCK) {
        isWaiting = true;
        LOCK.notify();
        LOCK.wait();
      }
      System.out.println("notified");
      Thread.sleep(10000);
    } catch (InterruptedException error) {
      System.out.println("interrupted");
    }
  }

  public static void main(String[] arguments) throws Exception {
    Thread waiter = new Notifying();
    synchronized (LOCK) {
      waiter.start();
      while (!isWaiting) LOCK.wait();
      LOCK.notify();
      waiter.interrupt();
    }
    waiter.join();
  }
}
