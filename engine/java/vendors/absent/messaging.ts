// SMS. No connection ever opens, but games name these.
import { interfaceOf } from '../declaring';

const PACKAGE = 'javax.wireless.messaging';

export const MESSAGING = [
  interfaceOf(`${PACKAGE}.Message`, [
    'String getAddress()',
    'void setAddress(String)',
    'Date getTimestamp()',
  ]),
  interfaceOf(
    `${PACKAGE}.TextMessage`,
    ['String getPayloadText()', 'void setPayloadText(String)'],
    'Message',
  ),
  interfaceOf(
    `${PACKAGE}.BinaryMessage`,
    ['byte[] getPayloadData()', 'void setPayloadData(byte[])'],
    'Message',
  ),
  interfaceOf(`${PACKAGE}.MessageListener`, ['void notifyIncomingMessage(MessageConnection)']),
  interfaceOf(
    `${PACKAGE}.MessageConnection`,
    [
      'Message newMessage(String)',
      'Message newMessage(String, String)',
      'void send(Message)',
      'Message receive()',
      'void setMessageListener(MessageListener)',
      'int numberOfSegments(Message)',
    ],
    'Connection',
  ),
];
