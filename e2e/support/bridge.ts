import { readFileSync } from 'node:fs';

const PLUGINS = {
  App: ['minimizeApp'],
  Filesystem: ['writeFile', 'appendFile', 'rmdir'],
  Haptics: ['impact', 'notification'],
  Keyboard: [],
  Share: ['share'],
  SplashScreen: ['hide'],
  StatusBar: ['setStyle', 'setBackgroundColor'],
};

/** Runs in the page, in place of Android's half of the bridge. */
function standIn(plugins) {
  const listeners = {};
  const calls = [];
  const refusals = {};
  const reply = (message) => window.androidBridge.onmessage({ data: JSON.stringify(message) });
  window.phone = {
    calls,
    refusals,
    emit: (name, data) => reply({ callbackId: listeners[name], success: true, save: true, data }),
  };
  window.androidBridge = {
    postMessage(text) {
      const { callbackId, pluginId, methodName, options } = JSON.parse(text);
      if (methodName === 'addListener') return void (listeners[options.eventName] = callbackId);
      const name = `${pluginId}.${methodName}`;
      calls.push({ name, options });
      const [message, data] = [refusals[name], { uri: `file:///cache/${options?.path}` }];
      queueMicrotask(() => reply({ callbackId, success: !message, data, error: message && { message } }));
    },
  };
  const PluginHeaders = Object.entries(plugins).map(([name, methods]) => ({
    name,
    methods: [{ name: 'addListener' }, ...methods.map((method) => ({ name: method, rtype: 'promise' }))],
  }));
  window.Capacitor = { Plugins: {}, PluginHeaders };
}

/** Makes a page the Android app's: the bridge's JavaScript half is Capacitor's own, and the native half records calls. */
export async function attachBridge(page) {
  const script = readFileSync('node_modules/@capacitor/android/capacitor/src/main/assets/native-bridge.js', 'utf8');
  await page.addInitScript(`(${standIn})(${JSON.stringify(PLUGINS)});\n${script}`);
  return {
    /** The options of each call since the page loaded. */
    callsOf: (name) =>
      page.evaluate((wanted) => phone.calls.filter((call) => call.name === wanted).map((call) => call.options), name),
    refuse: (name, message) => page.evaluate((refusal) => Object.assign(phone.refusals, refusal), { [name]: message }),
    emit: (name, data = {}) => page.evaluate((event) => phone.emit(...event), [name, data]),
  };
}
