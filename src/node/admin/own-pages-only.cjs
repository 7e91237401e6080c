// Loaded into the preview's process. `gatsby develop` lets any web page call its GraphQL and file endpoints, and
// adds them before a site can add middleware, so the requests of other pages are stopped in Node's own server.
const { Server } = require("node:http");

function isOwn({ headers: { host = "", origin = `http://${host}`, "sec-fetch-site": site } }) {
  return (
    /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && origin === `http://${host}` && site !== "cross-site"
  );
}

const { emit } = Server.prototype;
Server.prototype.emit = function (event, ...values) {
  if (!["request", "upgrade"].includes(event) || isOwn(values[0])) return emit.call(this, event, ...values);
  values[0].socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
  return true;
};
