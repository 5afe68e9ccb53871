import { libraryClass } from '../../vm/library';
import { Throwable, type JavaObject } from '../../vm/model';

class CertificateException extends Throwable {
  certificate: JavaObject | null = null;
  reason = 0;
}

export const SECURITY_INFO = libraryClass('javax.microedition.io.SecurityInfo', {
  kind: 'interface',
  methods: {
    'Certificate getServerCertificate()': null,
    'String getProtocolVersion()': null,
    'String getProtocolName()': null,
    'String getCipherSuite()': null,
  },
});

export const CERTIFICATE = libraryClass('javax.microedition.pki.Certificate', {
  kind: 'interface',
  methods: {
    'String getSubject()': null,
    'String getIssuer()': null,
    'String getType()': null,
    'String getVersion()': null,
    'String getSigAlgName()': null,
    'long getNotBefore()': null,
    'long getNotAfter()': null,
    'String getSerialNumber()': null,
  },
});

export const CERTIFICATE_EXCEPTION = libraryClass('javax.microedition.pki.CertificateException', {
  extends: 'IOException',
  state: CertificateException,
  statics: {
    'byte BAD_EXTENSIONS': 1,
    'byte CERTIFICATE_CHAIN_TOO_LONG': 2,
    'byte EXPIRED': 3,
    'byte UNAUTHORIZED_INTERMEDIATE_CA': 4,
    'byte MISSING_SIGNATURE': 5,
    'byte NOT_YET_VALID': 6,
    'byte SITENAME_MISMATCH': 7,
    'byte UNRECOGNIZED_ISSUER': 8,
    'byte UNSUPPORTED_SIGALG': 9,
    'byte INAPPROPRIATE_KEY_USAGE': 10,
    'byte BROKEN_CHAIN': 11,
    'byte ROOT_CA_EXPIRED': 12,
    'byte UNSUPPORTED_PUBLIC_KEY_TYPE': 13,
    'byte VERIFICATION_FAILED': 14,
  },
  methods: {
    'new(Certificate?, byte)': (_, self, certificate, reason) =>
      void Object.assign(self, { certificate, reason }),
    'new(StringRef?, Certificate?, byte)': (_, self, message, certificate, reason) =>
      void Object.assign(self, { message, certificate, reason }),
    'Certificate getCertificate()': (_, self) => self.certificate,
    'byte getReason()': (_, self) => self.reason,
  },
});
