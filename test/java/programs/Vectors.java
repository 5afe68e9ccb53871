import java.util.*;

/** Vector and Stack, with subclasses and with elements that run code when compared. */
public class Vectors {
  static void say(String text) {
    System.out.println(text);
  }

  static class Coin {
    final int worth;

    Coin(int worth) {
      this.worth = worth;
    }

    public boolean equals(Object other) {
      Thread.yield();
      if (worth < 0) throw new IllegalStateException("forged");
      return other instanceof Coin && ((Coin) other).worth == worth;
    }

    public String toString() {
      Thread.yield();
      return worth == 0 ? null : "c" + worth;
    }
  }

  static class Pile extends Stack {
    public synchronized void addElement(Object element) {
      say("add " + element);
      super.addElement(element);
    }

    public synchronized void removeElementAt(int index) {
      say("remove " + index);
      super.removeElementAt(index);
    }

    public synchronized int indexOf(Object element, int from) {
      say("seek from " + from);
      return super.indexOf(element, from);
    }

    void useFields() {
      capacityIncrement = 3;
      elementData = new Object[] {"x", "y"};
      elementCount = 2;
      addElement("z");
      say(elementData.length + " " + elementCount + " " + elementData[2]);
      removeElementAt(0);
      say(this + " " + elementData[2]);
    }

    void narrow() {
      elementData = new String[4];
      elementCount = 0;
    }

    void overcount() {
      elementCount = 1000;
    }
  }

  static void misuse(int way) {
    Vector two = new Vector();
    two.addElement("a");
    two.addElement(new Coin(1));
    Pile pile = new Pile();
    switch (way) {
      case 0: two.elementAt(2); break;
      case 1: two.elementAt(-1); break;
      case 2: two.setElementAt("x", 2); break;
      case 3: two.insertElementAt("x", 3); break;
      case 4: two.insertElementAt("x", -1); break;
      case 5: two.removeElementAt(2); break;
      case 6: two.setSize(-1); break;
      case 7: two.copyInto(new Object[1]); break;
      case 8: two.copyInto(new String[2]); break;
      case 9: two.copyInto(null); break;
      case 10: two.indexOf("a", -1); break;
      case 11: two.lastIndexOf("a", 2); break;
      case 12: two.indexOf(new Coin(-1)); break;
      case 13: new Vector(-1); break;
      case 14: new Vector().firstElement(); break;
      case 15: new Vector().lastElement(); break;
      case 16: new Vector().elements().nextElement(); break;
      case 17: new Stack().pop(); break;
      case 18: new Stack().peek(); break;
      case 19: pile.narrow(); pile.push(new Coin(2)); break;
      case 20: pile.overcount(); pile.lastElement(); break;
      case 21: two.ensureCapacity(Integer.MAX_VALUE); break;
    }
  }

  public static void main(String[] args) throws Exception {
    Vector vector = new Vector(0);
    for (int at = 0; at < 9; at++) {
      vector.addElement(at == 4 ? null : new Coin(at % 3));
      say(vector.size() + "/" + vector.capacity());
    }
    vector.insertElementAt("first", 0);
    vector.setElementAt("second", 1);
    say(vector + " " + vector.firstElement() + " " + vector.lastElement());
    Coin two = new Coin(2);
    say(vector.indexOf(two) + " " + vector.indexOf(two, 4) + " " + vector.indexOf(two, 99));
    say(vector.lastIndexOf(two) + " " + vector.lastIndexOf(two, 5) + " " + vector.lastIndexOf(two, -1));
    say(vector.indexOf(null) + " " + vector.contains(new String("second")) + " " + vector.contains(args));
    say(vector.removeElement(two) + " " + vector.removeElement(new Coin(7)) + " " + vector);
    for (Enumeration all = vector.elements(); all.hasMoreElements(); ) vector.removeElement(all.nextElement());
    say(vector.toString());
    vector.setSize(2);
    vector.setSize(3);
    vector.trimToSize();
    Object[] copy = {"p", "q", "r", "s"};
    vector.copyInto(copy);
    say(vector + " " + vector.capacity() + " " + copy[0] + copy[2] + copy[3]);
    vector.ensureCapacity(4);
    vector.removeAllElements();
    say(vector + " " + vector.capacity() + " " + vector.isEmpty());

    Stack[] stacks = {new Stack(), new Pile()};
    for (int at = 0; at < stacks.length; at++) {
      Stack stack = stacks[at];
      say(stack.empty() + " " + stack.push(two) + stack.push("b") + stack.push("c") + " " + stack.capacity());
      say(stack.search(new Coin(2)) + " " + stack.search("c") + " " + stack.search("d"));
      say(stack.pop() + " " + stack.peek() + " " + stack.contains("b") + " " + stack.removeElement("b") + stack);
    }
    new Pile().useFields();

    final Vector shared = new Vector();
    Thread adder = new Thread() {
      public void run() {
        shared.addElement("late");
      }
    };
    synchronized (shared) {
      adder.start();
      Thread.sleep(20);
      shared.addElement("early");
    }
    adder.join();
    say(shared.toString());

    for (int way = 0; way <= 21; way++) {
      try {
        misuse(way);
        say(way + " passed");
      } catch (Throwable thrown) {
        say(way + " " + thrown.getClass().getName());
      }
    }
  }
}
