import type { ReactElement, ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs as TabSet, type PressEvent } from 'react-aria-components';
import styles from './Tabs.module.css';

interface TabsProps<Value> {
  label: string;
  look: 'folders' | 'underlined';
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
  /** What the chosen tab shows. */
  children: ReactNode;
}

/** A row of tabs. The row and the children are laid out by the parent, as if they were its own. */
export function Tabs<Value extends string>(props: TabsProps<Value>): ReactElement {
  const { label, look, value, options, onChange, children } = props;
  // A selection is made as the mouse goes down, too soon for the guard against double presses; a press comes later.
  const press = (option: Value, { pointerType, target }: PressEvent): void => {
    onChange(option);
    // After a click, the arrow keys still belong to the screen: in a replay they step.
    if (pointerType === 'mouse' && target instanceof HTMLElement) target.blur();
  };
  return (
    <TabSet className={styles.unboxed} selectedKey={value} keyboardActivation="manual">
      <TabList className={`${styles.row} ${styles[look]}`} data-part="tabs" aria-label={label}>
        {options.map(([option, words]) => (
          <Tab key={option} id={option} className={styles.tab} onPress={(event) => press(option, event)}>
            {words}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={value} id={value} className={styles.unboxed}>
        {children}
      </TabPanel>
    </TabSet>
  );
}
