if (typeof AbortSignal.timeout !== 'function') {
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new DOMException('It timed out.', 'TimeoutError')), ms);
    return controller.signal;
  };
}
