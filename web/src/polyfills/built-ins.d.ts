declare module 'virtual:built-ins';
