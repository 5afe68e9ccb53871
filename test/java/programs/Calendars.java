import java.util.*;

/** Dates, fields that carry over, and zones. */
public class Calendars {
  static final int[] FIELDS = {
    Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_WEEK, Calendar.AM_PM, Calendar.HOUR,
    Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND
  };
  static final long LEAP_DAY = 1078069530123L;

  static void say(String text) {
    System.out.println(text);
  }

  static void show(Calendar calendar) {
    StringBuffer text = new StringBuffer();
    for (int at = 0; at < FIELDS.length; at++) text.append(calendar.get(FIELDS[at])).append(' ');
    say(text.append(calendar.getTime().getTime()).toString());
  }

  static Calendar at(long time, TimeZone zone) {
    Calendar calendar = Calendar.getInstance(zone);
    calendar.setTime(new Date(time));
    return calendar;
  }

  /** An hour ahead, and two from April to September. */
  static class Summery extends TimeZone {
    public int getOffset(int era, int year, int month, int day, int weekday, int ms) {
      Thread.yield();
      return month >= Calendar.APRIL && month <= Calendar.SEPTEMBER ? 7200000 : 3600000;
    }

    public int getRawOffset() {
      Thread.yield();
      return 3600000;
    }

    public boolean useDaylightTime() {
      return true;
    }

    // The rest is for HotSpot alone.
    public void setRawOffset(int offset) {}

    public boolean inDaylightTime(Date date) {
      Calendar calendar = at(date.getTime(), TimeZone.getTimeZone("GMT"));
      return getOffset(1, 0, calendar.get(Calendar.MONTH), 1, 1, 0) != getRawOffset();
    }
  }

  public static void main(String[] args) {
    TimeZone gmt = TimeZone.getTimeZone("GMT");
    long[] times = {0, -1, LEAP_DAY, 951782400000L, 4107542400000L, -9000000000000L, 9000000000000000L};
    for (int at = 0; at < times.length; at++) {
      show(at(times[at], gmt));
      Date date = new Date(times[at]);
      say(date.toString().substring(0, 19) + " " + date.hashCode() + " " + date.equals(new Date(0)));
    }

    String[] ids = {"UTC", "GMT+8", "GMT-03:30", "GMT+0545", "GMT+24", "Nowhere"};
    for (int at = 0; at < ids.length; at++) {
      TimeZone zone = TimeZone.getTimeZone(ids[at]);
      say(zone.getID() + " " + zone.getRawOffset() + " " + zone.useDaylightTime() + " " + zone.getOffset(1, 2004, 1, 29, 1, 0));
      say("same " + zone.equals(TimeZone.getTimeZone(zone.getID())) + " " + zone.equals(gmt));
      show(at(LEAP_DAY, zone));
    }

    int[][] changes = {
      {Calendar.YEAR, 2005}, {Calendar.MONTH, 14}, {Calendar.MONTH, -13}, {Calendar.DATE, 0},
      {Calendar.DATE, 400}, {Calendar.HOUR, 1}, {Calendar.AM_PM, Calendar.AM}, {Calendar.HOUR_OF_DAY, 49},
      {Calendar.MINUTE, -1}, {Calendar.MILLISECOND, Integer.MAX_VALUE}, {Calendar.YEAR, 280000},
      {Calendar.DAY_OF_WEEK, Calendar.FRIDAY}, {Calendar.DATE, 31, Calendar.MONTH, Calendar.MARCH},
      {Calendar.HOUR, 2, Calendar.HOUR_OF_DAY, 3}, {Calendar.HOUR_OF_DAY, 3, Calendar.HOUR, 2},
      {Calendar.DAY_OF_WEEK, Calendar.MONDAY, Calendar.DATE, 4}
    };
    for (int at = 0; at < changes.length; at++) {
      Calendar calendar = at(LEAP_DAY, TimeZone.getTimeZone("GMT+2"));
      for (int pair = 0; pair < changes[at].length; pair += 2) calendar.set(changes[at][pair], changes[at][pair + 1]);
      if (at % 2 == 0) say("time " + calendar.getTime().getTime());
      show(calendar);
    }

    say("own " + TimeZone.getDefault().equals(TimeZone.getTimeZone(TimeZone.getDefault().getID())));
    Calendar one = at(LEAP_DAY, gmt);
    Calendar other = at(LEAP_DAY, TimeZone.getTimeZone("GMT"));
    say(one.equals(other) + " " + one.before(other) + " " + one.after(null) + " " + one.equals("x"));
    other.set(Calendar.SECOND, 59);
    say(one.equals(other) + " " + one.before(other) + " " + one.after(other) + " " + other.after(one));
    one.setTimeZone(TimeZone.getTimeZone("GMT+9"));
    show(one);
    say(one.getTimeZone().getID() + " " + one.equals(at(LEAP_DAY, gmt)));

    Calendar seasonal = at(LEAP_DAY, new Summery());
    show(seasonal);
    seasonal.set(Calendar.MONTH, Calendar.JULY);
    show(seasonal);

    long lag = System.currentTimeMillis() - Calendar.getInstance().getTime().getTime();
    say("now " + (Math.abs(lag) < 5000) + " " + (Math.abs(new Date().getTime() - System.currentTimeMillis()) < 5000));
    try {
      one.get(99);
    } catch (ArrayIndexOutOfBoundsException refused) {
      say("no such field");
    }
    try {
      one.set(-1, 0);
    } catch (ArrayIndexOutOfBoundsException refused) {
      say("no such field");
    }
  }
}
