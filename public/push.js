// Part of the service worker: shows "Your move", and opens the match when that is pressed.

addEventListener('push', (event) => {
  const { title, body, address } = event.data.json();
  const options = {
    body,
    tag: address,
    renotify: true,
    icon: 'icon.png',
    data: new URL(address, self.registration.scope).href,
  };
  event.waitUntil(self.registration.showNotification(title, options));
});

addEventListener('notificationclick', (event) => {
  const { data: url } = event.notification;
  const focusOrOpen = (tabs) => tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url);
  event.notification.close();
  event.waitUntil(self.clients.matchAll({ type: 'window' }).then(focusOrOpen));
});
