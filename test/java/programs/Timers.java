import java.util.*;

/** The order of tasks, their repetition, and cancelling. */
public class Timers {
  static void say(String text) {
    System.out.println(text);
  }

  static class Task extends TimerTask {
    final String name;
    int runsLeft;
    long firstDue;
    long lastDue;

    Task(String name, int runs) {
      this.name = name;
      runsLeft = runs;
    }

    public void run() {
      lastDue = scheduledExecutionTime();
      if (firstDue == 0) firstDue = lastDue;
      say(name);
      try {
        Thread.sleep(30);
      } catch (InterruptedException ignored) {
      }
      synchronized (this) {
        if (--runsLeft == 0) say(name + " cancelled " + cancel());
        notify();
      }
    }

    synchronized void await() throws InterruptedException {
      while (runsLeft > 0) wait();
    }
  }

  static void misuse(Timer timer, int way) {
    Task task = new Task("never", 1);
    switch (way) {
      case 0: timer.schedule(task, -1); break;
      case 1: timer.schedule(task, new Date(-1)); break;
      case 2: timer.schedule(task, 0, 0); break;
      case 3: timer.scheduleAtFixedRate(task, 0, -1); break;
      case 4: timer.schedule(task, Long.MAX_VALUE); break;
      case 5: timer.schedule(null, 5); break;
      case 6: task.cancel(); timer.schedule(task, 5); break;
      case 7: timer.schedule(task, 9000); timer.schedule(task, 9000); break;
      case 8: timer.cancel(); timer.schedule(task, 5); break;
    }
  }

  public static void main(String[] args) throws Exception {
    Timer timer = new Timer();
    Task late = new Task("late", 1);
    Task dropped = new Task("dropped", 1);
    timer.schedule(late, 900);
    timer.schedule(dropped, 300);
    timer.schedule(new Task("dated", 1), new Date(System.currentTimeMillis() + 600));
    timer.schedule(new Task("overdue", 1), new Date(0));
    boolean wasStopped = dropped.cancel();
    late.await();
    say(wasStopped + " " + dropped.cancel() + " " + new Task("new", 1).cancel());

    // Each run takes longer than the period.
    Task byRate = new Task("rate", 3);
    timer.scheduleAtFixedRate(byRate, 0, 10);
    byRate.await();
    say("span " + (byRate.lastDue - byRate.firstDue));
    Task byDelay = new Task("delay", 3);
    timer.schedule(byDelay, new Date(), 10);
    byDelay.await();
    say("slipped " + (byDelay.lastDue - byDelay.firstDue > 30));

    for (int way = 0; way <= 8; way++) {
      try {
        misuse(timer, way);
        say(way + " passed");
      } catch (RuntimeException thrown) {
        say(way + " " + thrown.getClass().getName());
      }
    }
  }
}
