// A phone that never knows where it is.
import { throwableClass } from '../../cldc/lang/throwables';
import { fail } from '../../vm/errors';
import { libraryClass } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { doNothing, interfaceOf } from '../declaring';

const PACKAGE = 'javax.microedition.location';

const outOfService = () => fail('LocationException', 'No position can be found');

class Coordinates extends JavaObject {
  latitude = 0;
  longitude = 0;
  altitude = 0;
}

export const COORDINATES = libraryClass(`${PACKAGE}.Coordinates`, {
  state: Coordinates,
  methods: {
    'new(double, double, float)': (_, self, latitude, longitude, altitude) =>
      void Object.assign(self, { latitude, longitude, altitude }),
    'double getLatitude()': (_, self) => self.latitude,
    'double getLongitude()': (_, self) => self.longitude,
    'float getAltitude()': (_, self) => self.altitude,
    'void setLatitude(double)': (_, self, latitude) => void (self.latitude = latitude),
    'void setLongitude(double)': (_, self, longitude) => void (self.longitude = longitude),
    'void setAltitude(float)': (_, self, altitude) => void (self.altitude = altitude),
  },
});

/** Whatever is asked for, the answer is the same, so nothing of it is kept. */
export const CRITERIA = libraryClass(`${PACKAGE}.Criteria`, {
  methods: {
    'new()': doNothing,
    'void setHorizontalAccuracy(int)': doNothing,
    'void setVerticalAccuracy(int)': doNothing,
    'void setPreferredResponseTime(int)': doNothing,
    'void setPreferredPowerConsumption(int)': doNothing,
    'void setCostAllowed(boolean)': doNothing,
    'void setSpeedAndCourseRequired(boolean)': doNothing,
    'void setAltitudeRequired(boolean)': doNothing,
    'void setAddressInfoRequired(boolean)': doNothing,
  },
});

export const PROVIDER = libraryClass(`${PACKAGE}.LocationProvider`, {
  kind: 'abstract',
  methods: {
    'static LocationProvider getInstance(Criteria?)': outOfService,
    'static Location getLastKnownLocation()': () => null,
    'static void addProximityListener(ProximityListener, Coordinates, float)': outOfService,
    'static void removeProximityListener(ProximityListener)': doNothing,
  },
});

export const LOCATION = [
  libraryClass(`${PACKAGE}.Location`, {}),
  libraryClass(`${PACKAGE}.QualifiedCoordinates`, { extends: 'Coordinates' }),
  throwableClass(`${PACKAGE}.LocationException`, 'Exception'),
  interfaceOf(`${PACKAGE}.LocationListener`, []),
  interfaceOf(`${PACKAGE}.ProximityListener`, []),
];
