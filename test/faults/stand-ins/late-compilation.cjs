// As a thread gives its result, leaves V8 compiling in the background with the heap over its limit.
// Needs --allow-natives-syntax, --expose-gc and a --concurrent-recompilation-delay that outlasts the thread.
const { parentPort } = require('node:worker_threads');

const prepare = new Function('f', '%PrepareFunctionForOptimization(f)');
const optimise = new Function('f', '%OptimizeFunctionOnNextCall(f, "concurrent")');

function compileLate() {
  // The compiler joins constant strings, for which it needs room on the heap.
  const joins = Array.from({ length: 1200 }, (_, at) => `list[${at % 7}] = start + "x${at}";`).join('');
  const functions = Array.from(
    { length: 6 },
    (_, at) => new Function('list', `const start = "s${at}"; ${joins}`),
  );
  const list = Array(7).fill('');
  for (const join of functions) {
    prepare(join);
    join(list);
    join(list);
  }
  globalThis.gc();
  for (const join of functions) {
    optimise(join);
    join(list);
  }
  globalThis.ballast = new ArrayBuffer(30e6);
}

const [channel, method] = parentPort ? [parentPort, 'postMessage'] : [process.stdout, 'write'];
const send = channel[method].bind(channel);
channel[method] = (message, ...rest) => {
  const sent = send(message, ...rest);
  if (!parentPort || message.result) compileLate();
  return sent;
};
