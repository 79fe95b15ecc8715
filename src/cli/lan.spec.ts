import { lanAddress } from './lan';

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

it('says so where there is no network', () => {
  expect(() => lanAddress({ lo: v4('127.0.0.1', true) })).toThrow('on no network');
});
