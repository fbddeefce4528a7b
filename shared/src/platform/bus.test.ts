import { expect, test, vi } from 'vitest';
import { bus } from './bus';

test('a subscriber hears its own event, until it stops', () => {
  const listener = vi.fn();
  const stop = bus.subscribe('work.changed', listener);
  bus.publish('work.changed', { work_id: 1 });
  bus.publish('entry.changed', { date: '2027-01-04' });
  stop();
  bus.publish('work.changed', { work_id: 2 });
  expect(listener.mock.calls).toEqual([[{ work_id: 1 }]]);
});

test('a subscriber that throws harms neither the others nor the publisher', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const after = vi.fn();
  bus.subscribe('session.changed', () => {
    throw new Error('broken');
  });
  bus.subscribe('session.changed', after);
  bus.publish('session.changed', {});
  expect(after).toHaveBeenCalledOnce();
  expect(logged).toHaveBeenCalledOnce();
});

test('one function can hold two subscriptions, and end them apart', () => {
  const listener = vi.fn();
  const stopFirst = bus.subscribe('points.changed', listener);
  bus.subscribe('points.changed', listener);
  stopFirst();
  bus.publish('points.changed', { total_points: 10 });
  expect(listener).toHaveBeenCalledOnce();
});

test('an event in flight reaches nobody who has just left or just joined', () => {
  const [left, joined] = [vi.fn(), vi.fn()];
  bus.subscribe('session.ended', () => {
    stop();
    bus.subscribe('session.ended', joined);
  });
  const stop = bus.subscribe('session.ended', left);
  bus.publish('session.ended', {});
  expect(left).not.toHaveBeenCalled();
  expect(joined).not.toHaveBeenCalled();
});
