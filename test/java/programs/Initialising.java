/** The order in which classes are initialised, with failures, circles and two threads. */
public class Initialising {
  static int say(String what) {
    System.out.println(what);
    return 1;
  }

  interface Face { int VALUE = say("face"); }
  static class Parent { static int inherited = say("parent"); }
  static class Child extends Parent implements Face {
    static final int CONSTANT = 4;
    static int own = say("child");
  }
  static class Hen { static int value = Egg.value + 1; }
  static class Egg { static int value = Hen.value + 10; }
  static class Broken {
    static int value = 1 / (say("broken") - 1);
  }
  static class Slow {
    static int value;
    static {
      try {
        for (int i = 0; i < 5; i++) {
          Thread.sleep(20);
          value++;
        }
      } catch (InterruptedException e) {
        value = -1;
      }
    }
  }

  public static void main(String[] args) throws Exception {
    say("" + Child.CONSTANT + new Child[1].length);
    say("" + Child.inherited);
    new Child();
    say("" + Child.VALUE);
    say(Hen.value + " " + Egg.value);
    for (int i = 0; i < 2; i++) {
      try {
        say("" + Broken.value);
      } catch (Error e) {
        say(e.getClass().getName());
      }
    }
    Thread other = new Thread() {
      public void run() {
        say("slow " + Slow.value);
      }
    };
    other.start();
    say("slow " + Slow.value);
    other.join();
  }
}
