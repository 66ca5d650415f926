#import "AccountViewController.h"

@implementation AccountViewController

- (void)signOut {
  NSString *message = self.hasChanges ? NSLocalizedString(@"signOut.changes", nil) : nil;
  UIAlertController *alert = [UIAlertController alertControllerWithTitle:NSLocalizedString(@"signOut.title", nil)
                                                                 message:message
                                                          preferredStyle:UIAlertControllerStyleAlert];
  [alert addAction:[UIAlertAction actionWithTitle:NSLocalizedString(@"cancel", nil)
                                            style:UIAlertActionStyleCancel
                                          handler:nil]];
  [alert addAction:[UIAlertAction actionWithTitle:NSLocalizedString(@"signOut", nil)
                                            style:UIAlertActionStyleDestructive
                                          handler:^(UIAlertAction *action) { [self.session end]; }]];
  [self presentViewController:alert animated:YES completion:nil];
}

@end
