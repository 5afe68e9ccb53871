/** Monitors, waiting and interrupts, in ways whose outcome no scheduler can change. */
public class Threads {
  static int count;
  int slot = -1;

  static synchronized void add() {
    int seen = count;
    Thread.yield();
    count = seen + 1;
  }

  synchronized void put(int value) throws InterruptedException {
    while (slot >= 0) wait();
    slot = value;
    notifyAll();
  }

  synchronized int take() throws InterruptedException {
    synchronized (this) {
      while (slot < 0) wait();
    }
    int value = slot;
    slot = -1;
    notify();
    return value;
  }

  synchronized void fail() {
    throw new IllegalStateException();
  }

  static void interruptIn(final int way, final Threads box) throws Exception {
    final Thread main = Thread.currentThread();
    Thread victim = new Thread(new Runnable() {
      public void run() {
        try {
          if (way == 0) Thread.sleep(100000);
          if (way == 1) box.take();
          if (way == 2) main.join();
        } catch (InterruptedException e) {
          System.out.println("interrupted " + way);
        }
      }
    });
    victim.start();
    Thread.sleep(30);
    victim.interrupt();
    victim.join();
    System.out.println(victim.isAlive());
  }

  public static void main(String[] args) throws Exception {
    final Threads box = new Threads();
    Thread[] adders = new Thread[4];
    for (int i = 0; i < adders.length; i++) {
      adders[i] = new Thread() {
        public void run() {
          for (int j = 0; j < 25; j++) add();
        }
      };
      adders[i].start();
    }
    for (int i = 0; i < adders.length; i++) adders[i].join();
    System.out.println(count);

    try {
      box.fail();
    } catch (IllegalStateException e) {
      System.out.println("unlocked");
    }
    new Thread() {
      public void run() {
        try {
          for (int i = 0; i < 10; i++) box.put(i * i);
        } catch (InterruptedException e) {
          System.out.println(e);
        }
      }
    }.start();
    for (int i = 0; i < 10; i++) System.out.print(box.take() + " ");
    System.out.println();

    long before = System.currentTimeMillis();
    synchronized (box) {
      box.wait(50);
    }
    System.out.println(System.currentTimeMillis() - before >= 49);
    for (int way = 0; way < 3; way++) interruptIn(way, box);
    try {
      adders[0].start();
    } catch (IllegalThreadStateException e) {
      System.out.println("started twice");
    }
  }
}
