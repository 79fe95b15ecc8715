// In the oldest JavaScript, and served as it is written. It runs before the pages do.
(function () {
  // An error's cause came with just the versions in oldest-browsers.json.
  if (new Error('', { cause: true }).cause) return;

  var notice = document.createElement('main');
  notice.innerHTML =
    '<h1>This browser is too old for Balut Club</h1>' +
    '<p>It needs an iPhone or iPad with iOS 15 or later, or Safari 15, Chrome 93 or Firefox 91 or later.</p>' +
    '<p>Update it, or use another device. A table can also keep score on paper, for the secretary to type in.</p>';
  document.body.replaceChild(notice, document.getElementById('app'));
})();
