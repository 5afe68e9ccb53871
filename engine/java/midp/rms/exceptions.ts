import { throwableClass } from '../../cldc/lang/throwables';

export const RMS_EXCEPTIONS = [
  throwableClass('javax.microedition.rms.RecordStoreException', 'Exception'),
  ...['InvalidRecordID', 'RecordStoreFull', 'RecordStoreNotFound', 'RecordStoreNotOpen'].map(
    (name) => throwableClass(`javax.microedition.rms.${name}Exception`, 'RecordStoreException'),
  ),
];
