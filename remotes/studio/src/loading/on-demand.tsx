import { type ComponentType, type ReactElement, useEffect, useEffectEvent, useState } from 'react';

interface Loadable {
  /** Called if the component's code can't be fetched. */
  onUnavailable: () => void;
}

/** A popup whose code is fetched when it is first shown. Unlike `lazy`, it forgets a failure. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props & Loadable) => ReactElement | null {
  return function OnDemand(props) {
    const [Loaded, setLoaded] = useState<ComponentType<Props>>();
    const giveUp = useEffectEvent(props.onUnavailable);
    useEffect(() => {
      let isWanted = true;
      load().then(
        (component) => setLoaded(() => component),
        () => isWanted && giveUp(),
      );
      return () => {
        isWanted = false;
      };
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
