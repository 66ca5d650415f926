@implementation AccountViewController
- (void)signOut {
  UIAlertController *alert = [UIAlertController
      alertControllerWithTitle:NSLocalizedString(@"signOut.title", nil)
                       message:@"Your changes are not saved."
                preferredStyle:UIAlertControllerStyleAlert];
  [alert addAction:[UIAlertAction actionWithTitle:NSLocalizedString(@"ok", nil)
                                            style:UIAlertActionStyleDefault
                                          handler:nil]];
}
@end
