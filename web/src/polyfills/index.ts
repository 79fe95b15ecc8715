// What the oldest supported browsers lack. The language's own part is worked out by the build.
import 'virtual:built-ins';
import './abort-signal';
import './dialog';
import './time-zones';
