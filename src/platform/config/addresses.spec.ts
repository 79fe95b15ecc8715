import { lanAddress, reachOf } from './addresses';

const v4 = (address, internal = false) => [{ family: 'IPv4', address, internal }];

it("takes the wifi's address before a container's, a VPN's or a self-assigned one", () => {
  const others = {
    lo: v4('127.0.0.1', true),
    docker0: v4('172.17.0.1'),
    utun3: v4('10.8.0.2'),
    en5: v4('169.254.3.4'),
  };
  expect(lanAddress({ ...others, en0: v4('192.168.1.23') })).toBe('192.168.1.23');
});

it('finds none where there is no network', () => {
  expect(lanAddress({ lo: v4('127.0.0.1', true) })).toBeNull();
});

it.each([
  ['http://127.0.0.1:3000', 'computer'],
  ['http://[::1]:3000', 'computer'],
  ['https://localhost', 'computer'],
  ['http://192.168.1.23:3000', 'room'],
  ['http://172.20.10.2:3000', 'room'],
  ['http://[fd12::7]:3000', 'room'],
  ['https://laptop.local', 'room'],
  ['http://laptop:3000', 'room'],
  ['http://172.32.0.1', 'internet'],
  ['http://[2001:db8::7]', 'internet'],
  ['https://local.example', 'internet'],
])('knows from where %s opens', (url, reach) => {
  expect(reachOf(url)).toBe(reach);
});
