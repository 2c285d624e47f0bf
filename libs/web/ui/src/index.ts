// Everything exported here is loaded for the first screen, so a heavy component is imported lazily, as
// MonthPicker is. Remotes that are already released rely on these names: add, and never remove.
export { Box, Center, chakra, Flex, Grid, Skeleton, Spinner, Stack, Text } from '@chakra-ui/react';
// A remote's own copy of react-dom is not the one that renders, so its flushSync flushes nothing.
export { flushSync } from 'react-dom';
export { Link, Outlet, useLocation, useNavigate, useParams } from 'react-router-dom';

export { CodeField, needsCode } from './account/code-field';
export { MatchingFields } from './account/matching-fields';
export { PlanCards } from './account/plan-cards';

export { ActionButton } from './controls/action-button';
export { Button, IconButton, LinkButton, TextLink } from './controls/buttons';
export { CopyField, CopyLink } from './controls/copy-link';
export { ExportMenu } from './controls/export-menu';
export { MonthPicker } from './controls/lazy-month-picker';
export { SearchField } from './controls/search-field';
export { Tabs } from './controls/tabs';

export { Avatar } from './display/avatar';
export { Badge, BadgeList, RemovableBadge } from './display/badge';
export { DataTable, RowLink, type Column } from './display/data-table';
export { Facts } from './display/facts';
export { Kbd } from './display/kbd';
export { List, ListRow } from './display/list';
export { BulletList, Prose } from './display/prose';
export { TimeAgo, useNow } from './display/time-ago';

export { CrashBoundary } from './feedback/crash-boundary';
export { useErrorMessage } from './feedback/error-message';
export { Loaded, LoadedPage } from './feedback/loaded';
export { LoadMore } from './feedback/load-more';
export { Notice } from './feedback/notice';
export { ProgressBar } from './feedback/progress-bar';
export { PageSkeleton, PageSpinner, RowsSkeleton } from './feedback/skeletons';
export { EmptyState, ErrorState } from './feedback/states';
export { toast } from './feedback/toasts';

export {
  FieldGrid,
  PasswordField,
  Select,
  SelectField,
  SwitchField,
  TextAreaField,
  TextField,
} from './forms/fields';
export { Checkbox } from './forms/checkbox';
export { DropZone } from './forms/drop-zone';
export { useFilePicker } from './forms/file-picker';
export { Form, isFilled } from './forms/form';
export { RadioCards } from './forms/radio-cards';
export { SearchSelect } from './forms/lazy-search-select';
export { Slider } from './forms/slider';
export { TagsField } from './forms/tags-field';

export { InterviewRow } from './hiring/interview-row';
export { useRejectionReasonName, useSourceName, useStageName, useTemplateName } from './hiring/names';
export { ProviderFailure } from './hiring/provider-failure';
export { ReachNotice } from './hiring/reach-notice';
export { Score, ScoreOrReadingState, paletteOfScore } from './hiring/score';
export { ApplicantStatusBadge, ApplicantStatusIcon, JobStatusBadge } from './hiring/status-badges';

export { Card } from './layout/card';
export { EntryPage } from './layout/entry-page';
export { Logo } from './layout/logo';
export { DocumentTitle, Page, SidePanelLayout } from './layout/page';
export { Section } from './layout/section';

export { ConfirmDialog } from './overlays/confirm-dialog';
export { Dialog, DialogActions } from './overlays/dialog';
export { FocusKeeper } from './overlays/focus-keeper';
export { Drawer } from './overlays/drawer';
export { Menu, MenuChoices, MenuItem, MenuSeparator } from './overlays/menu';
export { Popover } from './overlays/popover';

export { useUnsavedGuard } from './routing/unsaved-guard';
export { oneOf, useUrlState } from './routing/url-state';
export { setCompact } from './theme/compact';
export { setThemeMode, THEME_MODES, useThemeMode } from './theme/theme-mode';
export { UiProvider } from './theme/ui-provider';
