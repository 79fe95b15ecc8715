/** A reason not to start, in words for whoever runs the server. It is printed without a stack. */
export class StartError extends Error {}
